#include "core/render/road/faces.h"

#include "core/base/raster.h"
#include "core/render/road/patterns.h"

namespace chicane::pseudo3d {
namespace {

std::optional<TexelMap> grainMapOf(const Face& face) {
  const Vec2 first = face.corners[1] - face.corners[0];
  const Vec2 second = face.corners[2] - face.corners[0];
  const double area = cross(first, second);
  constexpr double leastPixels = 12;
  if (face.grain <= 0 || std::abs(area) < leastPixels) return std::nullopt;
  const Vec2 firstGrain = face.grainAt[1] - face.grainAt[0];
  const Vec2 secondGrain = face.grainAt[2] - face.grainAt[0];
  const Vec2 perColumn = (firstGrain * second.y - secondGrain * first.y) / area;
  const Vec2 perRow = (secondGrain * first.x - firstGrain * second.x) / area;
  const Vec2 origin = face.grainAt[0] - perColumn * face.corners[0].x - perRow * face.corners[0].y;
  return texelMapOf(rockPattern(), {origin, perColumn, perRow}, std::sqrt(std::abs(cross(perColumn, perRow))));
}

}  // namespace

bool Face::covers(Vec2 pixel) const {
  return colour.a == 255 && pixel.y < clipRow && encloses(corners, pixel) && !hole.contains(pixel);
}

void drawFace(Image& image, const Face& face) {
  Box bounds;
  for (const Vec2 corner : face.corners) bounds.add(corner);
  if (!bounds.touches({{0, 0}, {image.width, face.clipRow}})) return;

  const std::optional<TexelMap> grain = grainMapOf(face);
  std::array<PixelSpan, 64> waiting;
  std::size_t count = 0;
  const auto layGrain = [&] {
    if (count > 0) layTexels(image, {waiting.data(), count}, *grain, {.opacity = weightOf(face.grain)});
    count = 0;
  };
  const auto fill = [&](int y, int from, int to) {
    if (from >= to) return;
    if (face.colour.a == 255) {
      fillPixels(image.row(y) + from, to - from, face.colour);
    } else {
      veilPixels(image.row(y) + from, to - from, face.colour);
    }
    if (grain) waiting[count++] = {y, from, to};
    if (count == waiting.size()) layGrain();
  };
  fillConvex(face.corners, image.width, face.clipRow, [&](int y, int from, int to) {
    if (y + 0.5 < face.hole.low.y || y + 0.5 > face.hole.high.y) return fill(y, from, to);
    fill(y, from, std::min(to, firstPixel(face.hole.low.x, image.width)));
    fill(y, std::max(from, firstPixel(face.hole.high.x, image.width)), to);
  });
  layGrain();
}

bool facesCamera(Vec2 a, Vec2 b, Vec2 c) { return cross(b - a, c - a) < 0; }

void FaceMaker::sweep(const Stroke& near, const Stroke& far, Colour colour) {
  const std::array corners{cell_.near.pixelOf(near.from), cell_.near.pixelOf(near.to), cell_.far.pixelOf(far.to),
                           cell_.far.pixelOf(far.from)};
  if (facesCamera(corners[0], corners[1], corners[2]) || facesCamera(corners[0], corners[2], corners[3]))
    faces_.push_back({corners, air_.of(colour), cell_.far.edge.ahead, cell_.near.clipRow});
}

void FaceMaker::beam(const Box& near, const Box& far, Colour colour) {
  // The left, the top, the right and the underside. The sun stands to the left.
  constexpr std::array lights{-0.1, 0.14, -0.24, -0.42};
  const auto clockwise = [](const Box& box) {
    return std::array{box.low, Vec2(box.low.x, box.high.y), box.high, Vec2(box.high.x, box.low.y), box.low};
  };
  const auto nearCorners = clockwise(near);
  const auto farCorners = clockwise(far);
  for (std::size_t i = 0; i < lights.size(); ++i)
    sweep({nearCorners[i], nearCorners[i + 1]}, {farCorners[i], farCorners[i + 1]}, shaded(colour, lights[i]));
}

void FaceMaker::panel(const std::array<Vec2, 4>& corners, Colour colour) {
  Face face{{}, air_.of(colour), cell_.near.edge.ahead, cell_.near.clipRow};
  std::ranges::transform(corners, face.corners.begin(), [&](Vec2 corner) { return cell_.near.pixelOf(corner); });
  faces_.push_back(face);
}

void FaceMaker::panel(const Box& box, Colour colour) {
  panel({box.low, Vec2(box.low.x, box.high.y), box.high, Vec2(box.high.x, box.low.y)}, colour);
}

}  // namespace chicane::pseudo3d
