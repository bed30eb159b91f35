#include "core/assets/art/paint.h"

#include <array>

namespace chicane::art {
namespace {

constexpr int glyphSide = 5;
constexpr int glyphAdvance = glyphSide + 1;
/// A to Z. Each row is a number whose highest of five bits is the leftmost dot.
constexpr std::uint8_t glyphs[][glyphSide] = {
    {14, 17, 31, 17, 17}, {30, 17, 30, 17, 30}, {15, 16, 16, 16, 15}, {30, 17, 17, 17, 30}, {31, 16, 30, 16, 31},
    {31, 16, 30, 16, 16}, {15, 16, 19, 17, 15}, {17, 17, 31, 17, 17}, {14, 4, 4, 4, 14},    {7, 2, 2, 18, 12},
    {17, 18, 28, 18, 17}, {16, 16, 16, 16, 31}, {17, 27, 21, 17, 17}, {17, 25, 21, 19, 17}, {14, 17, 17, 17, 14},
    {30, 17, 30, 16, 16}, {14, 17, 21, 18, 13}, {30, 17, 30, 18, 17}, {15, 16, 14, 1, 30},  {31, 4, 4, 4, 4},
    {17, 17, 17, 17, 14}, {17, 17, 17, 10, 4},  {17, 17, 21, 27, 17}, {17, 10, 4, 10, 17},  {17, 10, 4, 4, 4},
    {31, 2, 4, 8, 31}};

void writeAt(Image& image, std::string_view text, int left, int top, const Lettering& style, Colour colour) {
  for (const char letter : text) {
    for (int dot = 0; letter != ' ' && dot < glyphSide * glyphSide; ++dot) {
      const int column = dot % glyphSide;
      const int row = dot / glyphSide;
      if ((glyphs[letter - 'A'][row] >> (glyphSide - 1 - column) & 1) == 0) continue;
      fillRect(image, left + column * style.dotWidth, top + row * style.dotHeight, style.dotWidth, style.dotHeight,
               colour);
    }
    left += glyphAdvance * style.dotWidth;
  }
}

}  // namespace

void plot(Image& image, int x, int y, Colour colour) {
  if (y < 0 || y >= image.height) return;
  image.at(x >= 0 && x < image.width ? x : wrapped(x, image.width), y) = colour;
}

void fillRect(Image& image, int x, int y, int width, int height, Colour colour) {
  for (int row = y; row < y + height; ++row) {
    for (int column = x; column < x + width; ++column) plot(image, column, row, colour);
  }
}

void fillEllipse(Image& image, Vec2 centre, Vec2 radius, Colour colour) {
  for (int y = roundToInt(centre.y - radius.y); y < roundToInt(centre.y + radius.y); ++y) {
    const double half = radius.x * std::sqrt(clamp01(1 - square((y + 0.5 - centre.y) / radius.y)));
    const int left = roundToInt(centre.x - half);
    fillRect(image, left, y, roundToInt(centre.x + half) - left, 1, colour);
  }
}

double dither(int x, int y) {
  static constexpr std::array order = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return (order[(y & 3) * 4 + (x & 3)] + 0.5) / order.size();
}

Colour banded(std::span<const Colour> ramp, double t, int x, int y) {
  constexpr double ditheredShare = 0.5;
  const int last = static_cast<int>(ramp.size()) - 1;
  return ramp[std::clamp(static_cast<int>(t * last + 0.5 + (dither(x, y) - 0.5) * ditheredShare), 0, last)];
}

double smoothNoise(Vec2 at, int period, int seed) {
  const int x = floorToInt(at.x);
  const int y = floorToInt(at.y);
  const Vec2 t = glm::smoothstep(0.0, 1.0, at - Vec2(x, y));
  const int left = wrapped(x, period);
  const int right = left + 1 == period ? 0 : left + 1;
  const auto along = [&](int row) { return mix(noise(seed, row, left), noise(seed, row, right), t.x); };
  return mix(along(wrapped(y, period)), along(wrapped(y + 1, period)), t.y);
}

void write(Image& image, std::string_view text, int centreX, int top, const Lettering& style) {
  const int left = centreX - (static_cast<int>(text.size()) * glyphAdvance - 1) * style.dotWidth / 2;
  if (style.shadow.a != 0) writeAt(image, text, left + 1, top + 1, style, style.shadow);
  writeAt(image, text, left, top, style, style.colour);
}

Colour Light::tone(Colour colour, int step) const {
  const int gain = 100 + 13 * std::max(step, 0);
  const auto lit = [gain](int own, int around) { return std::min(255, own * around * gain / (255 * 100)); };
  const Colour base = rgb(lit(colour.r, ambient.r), lit(colour.g, ambient.g), lit(colour.b, ambient.b));
  return step < 0 ? mixBytes(base, shade, -step * 58) : mixBytes(base, sun, step * (14 + step * 16));
}

Light lightOf(ArtSet set) {
  switch (set) {
    case ArtSet::classic: break;
    case ArtSet::coast: return {.shade = rgb(0x0C2858), .sun = rgb(0xFFFCD8)};
    case ArtSet::desert: return {rgb(0xFFD8C0), rgb(0x30103C), rgb(0xFFC060)};
    case ArtSet::city: return {rgb(0x9098D0), rgb(0x080620), rgb(0xE8C0D0)};
  }
  return {};
}

}  // namespace chicane::art
