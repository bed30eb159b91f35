#include "core/render/raster/blit.h"

#include <utility>

#include "core/base/raster.h"
#include "core/render/raster/spans.h"

namespace chicane {

Box standingOn(Vec2 foot, const Frame& frame, double height) {
  const Vec2 size(height * frame.width / frame.height, height);
  return {foot - size * frame.anchor, foot + size * (1.0 - frame.anchor)};
}

void drawScaled(Image& image, const Frame& frame, const Box& box, const Shading& shading, int clipRow) {
  const int left = firstPixel(box.low.x, image.width);
  const int right = firstPixel(box.high.x, image.width);
  const int bottom = std::min(firstPixel(box.high.y, image.height), clipRow);
  if (left >= right || shading.opacity == 0) return;
  const Vec2 step = Vec2(frame.width, frame.height) / box.size();
  // Rounded down, so that the last pixel never reads past the frame.
  const auto first =
      static_cast<std::int64_t>(std::min((left + 0.5 - box.low.x) * step.x, frame.width - 0.01) * 0x1p24);
  const auto stride = static_cast<std::int64_t>(std::min<double>(step.x, frame.width) * (0x1p24 - 16));
  std::vector<Colour> scaled(right - left);
  int scaledRow = -1;
  for (int y = firstPixel(box.low.y, image.height); y < bottom; ++y) {
    const int sourceRow = std::clamp(static_cast<int>((y + 0.5 - box.low.y) * step.y), 0, frame.height - 1);
    if (std::exchange(scaledRow, sourceRow) != sourceRow) {
      const Colour* const source = frame.image->row(frame.y + sourceRow) + frame.x;
      std::ranges::generate(scaled, [=, u = first - stride]() mutable { return source[(u += stride) >> 24]; });
    }
    layPixels(image.row(y) + left, scaled.data(), right - left, shading);
  }
}

void drawTurned(Image& image, const Frame& frame, Vec2 centre, double width, double turn, const Shading& shading) {
  const double scale = width / frame.width;
  const Vec2 right(std::cos(turn), std::sin(turn));
  const Vec2 down(-right.y, right.x);
  const Vec2 across = right * (width / 2);
  const Vec2 along = down * (frame.height * scale / 2);
  const std::array outline{centre - across - along, centre + across - along, centre + across + along,
                           centre - across + along};
  const auto fixed = [](Vec2 pixels) { return glm::ivec2(glm::clamp(pixels, -16384.0, 16384.0) * 0x1p16); };
  const glm::ivec2 step = fixed(Vec2(right.x, down.x) / std::max(scale, 1e-3));
  const glm::ivec2 last(frame.width - 1, frame.height - 1);
  const Colour* const first = frame.image->row(frame.y) + frame.x;
  std::vector<Colour> turned(image.width);
  const int rowLength = frame.image->width;
  fillConvex(outline, image.width, image.height, [&](int y, int from, int to) {
    const Vec2 away = Vec2(from + 0.5, y + 0.5) - outline[0];
    std::generate_n(turned.begin(), to - from,
                    [=, at = fixed(Vec2(glm::dot(away, right), glm::dot(away, down)) / scale)]() mutable {
                      const glm::ivec2 source = glm::clamp(std::exchange(at, at + step) >> 16, glm::ivec2(0), last);
                      return first[source.y * rowLength + source.x];
                    });
    layPixels(image.row(y) + from, turned.data(), to - from, shading);
  });
}

void fillShape(Image& image, const std::array<Vec2, 4>& corners, Colour colour) {
  fillConvex(corners, image.width, image.height,
             [&](int y, int from, int to) { veilPixels(image.row(y) + from, to - from, colour); });
}

void drawLine(Image& image, Vec2 from, Vec2 to, double thickness, Colour colour) {
  const double length = glm::distance(from, to);
  const Vec2 along = (length > 0 ? (to - from) / length : Vec2(1, 0)) * (thickness / 2);
  const Vec2 across = rightOf(along);
  fillShape(image, {from - along - across, from - along + across, to + along + across, to + along - across}, colour);
}

void drawDot(Image& image, Vec2 centre, double radius, Colour colour) {
  for (int y = firstPixel(centre.y - radius, image.height); y < firstPixel(centre.y + radius, image.height); ++y) {
    const double half = std::sqrt(std::max(0.0, square(radius) - square(y + 0.5 - centre.y)));
    const int from = firstPixel(centre.x - half, image.width);
    veilPixels(image.row(y) + from, firstPixel(centre.x + half, image.width) - from, colour);
  }
}

}  // namespace chicane
