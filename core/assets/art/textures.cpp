#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr int textureSide = 64;

/// Between the steps of daylight's ramp, in half steps, so that neighbouring stones differ gently.
Colour tint(int hex, double level) {
  const int halves = std::clamp(roundToInt(level * 2), 2 * Light::darkest, 2 * Light::lightest);
  const Light day;
  return mix(day.tone(rgb(hex), halves >> 1), day.tone(rgb(hex), (halves + 1) >> 1), 0.5);
}

/// From -0.5 to 0.5, with so many blotches across and down the texture.
double blotches(int x, int y, int cells, int seed) {
  return smoothNoise(Vec2(x, y) * (1.0 * cells / textureSide), cells, seed) - 0.5;
}
double speckle(int x, int y) { return noise(x, y, 7) - 0.5; }

/// Bevelled blocks in courses, each course shifted by half a block.
Colour masonry(int x, int y, int width, int height, int colour, int joint) {
  const int course = y / height;
  const int along = (x + course % 2 * width / 2 + width / 4) % textureSide;
  const int u = along % width;
  const int v = y % height;
  if (u == width - 1 || v == height - 1) return tint(joint, speckle(x, y) * 0.7);
  const double bevel = u == 0 || v == 0 ? 0.6 : u == width - 2 || v == height - 2 ? -0.6 : 0;
  return tint(colour, bevel + noise(along / width, course, colour) - 0.6 + speckle(x, y) * 0.5);
}

Colour brick(int x, int y) { return masonry(x, y, 16, 8, 0xB85038, 0xB8A898); }
Colour stone(int x, int y) { return masonry(x, y, 32, 16, 0xA8A498, 0x585860); }
Colour paving(int x, int y) { return masonry(x, y, 32, 32, 0xC8C0B0, 0x888480); }
Colour slate(int x, int y) { return masonry(x, y, 8, 8, 0x586480, 0x303850); }
Colour plaster(int x, int y) { return tint(0xE8DCC0, blotches(x, y, 4, 1) * 0.5 + speckle(x, y) * 0.45); }

Colour wood(int x, int y, int colour, double level) {
  return tint(colour, level + (noise(x, (y + x * 5) % textureSide / 16) - 0.5) * 0.8);
}

Colour timber(int x, int y) {
  const int fromPost = std::abs(2 * x - 63) / 2;
  const auto beam = [fromPost](int row) {
    return fromPost < 2 || fromPost > 28 || row < 3 || row > 60 || std::abs(row - 31) < 3 ||
           (row > 31 && std::abs(row - 31 - fromPost) < 3);
  };
  if (beam(y)) return wood(x, y, 0x684028, beam(y - 1) ? 0 : 0.8);
  return beam(y - 1) ? tint(0xE8DCC0, -1) : plaster(x, y);
}

Colour windows(int x, int y) {
  const int u = x % 32;
  const int v = y % 32;
  if (v >= 26 && v < 29 && u >= 5 && u < 27) return tint(0xC8C0B8, v == 28 ? -2 : 27 - v);
  if (u < 7 || u >= 25 || v < 4 || v >= 26) return plaster(x, y);
  if (u == 7 || u == 24 || u == 15 || u == 16 || v == 4 || v == 13 || v == 25) return rgb(0xF8F8F0);
  return tint(0x4078B8, v < 7 || u == 8 ? -2 : (u + v) % 16 < 4 ? 1 : -v / 20.0);
}

Colour planks(int x, int y) {
  const int board = x / 8;
  const int along = (y + board * 24) % textureSide;
  if (x % 8 == 7 || along == 4) return tint(0xA87040, -2.5);
  if (x % 8 == 3 && (along == 1 || along == 7)) return rgb(0x484050);
  return wood(x, y, 0xA87040, noise(board, 3) - 0.6 + (x % 8 == 0 ? 0.6 : 0));
}

Colour roof(int x, int y) {
  const double curve = std::sin((x % 8 + 1.5) / 8 * pi);
  const int along = (y + textureSide - roundToInt(curve * 2)) % textureSide;
  const double lap = along % 16 < 2 ? -1.6 : along % 16 == 15 ? 0.7 : 0;
  return tint(0xD06038, curve * 1.5 - 1.4 + lap + noise(x / 8, along / 16) * 0.7);
}

Colour cobbles(int x, int y) {
  constexpr int cells = 6;
  const Vec2 at = Vec2(x, y) * (1.0 * cells / textureSide);
  double nearest = infinity;
  double second = infinity;
  double level = 0;
  for (int i = 0; i < 9; ++i) {
    const int column = floorToInt(at.x) + i % 3 - 1;
    const int row = floorToInt(at.y) + i / 3 - 1;
    const int id = wrapped(column, cells) + cells * wrapped(row, cells);
    const Vec2 offset = at - Vec2(column + 0.2 + 0.6 * noise(id), row + 0.2 + 0.6 * noise(id, 1));
    const double distance = glm::length(offset);
    second = std::min(second, std::max(nearest, distance));
    if (distance < nearest) level = noise(id, 2) - 0.6 - (offset.x + offset.y) * 1.3;
    nearest = std::min(nearest, distance);
  }
  return second - nearest < 0.12 ? rgb(0x504C58) : tint(0x9C9490, level);
}

Colour grass(int x, int y) {
  const auto tuft = [x](int row) { return noise(x, row % textureSide, 5) < 0.07; };
  return tint(0x50A840, blotches(x, y, 4, 2) * 0.7 + speckle(x, y / 2) * 0.5 +
                            (tuft(y + 1) || tuft(y + 2) ? 0.8
                             : tuft(y)                  ? -1
                                                        : 0));
}

Colour water(int x, int y) {
  const double swell = std::sin((y / 8.0 + blotches(x, y, 4, 3) * 1.4) * 2 * pi) + blotches(x, y, 8, 4) * 1.5;
  return swell > 1.3 ? rgb(0xC8F0F8) : swell > 0.85 ? rgb(0x58B0E8) : tint(0x2880D0, std::min(0.0, swell * 0.4));
}

Colour fence(int x, int y) {
  const int u = x % 16 - 3;
  const bool picket = u >= 0 && u < 10 && y >= 2 + std::abs(2 * u - 9) / 2;
  if (picket) return wood(x, y, 0xF0E8D8, u == 9 ? -1.3 : u == 0 ? 0.6 : -0.1);
  const int v = y % 28 - 18;
  return v >= 0 && v < 6 ? tint(0xF0E8D8, v == 5 ? -2 : -1) : Colour{};
}

/// Cloth with a chequered band, whose lower edge hangs in points.
Colour banner(int x, int y) {
  const int hem = 62 - std::abs(2 * (x % 16) - 15);
  if (y > hem) return {};
  const double fold = std::sin(x * 2 * pi / 32) * 0.5;
  if (y > hem - 4 || y < 3) return tint(0xF8C830, fold);
  return tint(y < 12 || y >= 36 ? 0xD82830 : (x / 8 + (y - 12) / 8) % 2 == 0 ? 0xF0F0F0 : 0x282838, fold);
}

Colour door(int x, int y) {
  const int fromMiddle = std::abs(2 * x - 63) / 2;
  if (fromMiddle > 26 || y < 5) return masonry(x, y, 16, 8, 0xA8A498, 0x585860);
  if (fromMiddle == 0 || fromMiddle == 26 || y == 5) return rgb(0x281820);
  if (glm::length(Vec2(fromMiddle - 4, y - 36)) < 2) return tint(0xE8B838, 36 - y);
  const int v = (y - 6) % 29;
  const bool panel = fromMiddle > 6 && fromMiddle < 23 && v > 3 && v < 26;
  constexpr std::uint32_t oak = 0x905430;
  if (!panel) return wood(x, y, oak, 0.2);
  if (v == 4 || fromMiddle == 7) return wood(x, y, oak, -2);
  return wood(x, y, oak, v == 25 ? 1 : -0.7);
}

constexpr std::pair<std::string_view, Colour (*)(int, int)> texturePainters[] = {
    {"brick", brick},   {"plaster", plaster}, {"timber", timber}, {"windows", windows}, {"stone", stone},
    {"planks", planks}, {"roof", roof},       {"slate", slate},   {"cobbles", cobbles}, {"paving", paving},
    {"grass", grass},   {"water", water},     {"fence", fence},   {"banner", banner},   {"door", door}};

}  // namespace

std::optional<Image> texture(std::string_view name) {
  for (const auto& [known, paint] : texturePainters) {
    if (known != name) continue;
    Image result(textureSide, textureSide);
    for (int i = 0; i < textureSide * textureSide; ++i) result.pixels[i] = paint(i % textureSide, i / textureSide);
    return result;
  }
  return std::nullopt;
}

}  // namespace chicane::art
