#include "core/render/scene/quad_painter.h"

namespace chicane {

// The article's engine bends nothing, so its camera halves only what would otherwise smear.
QuadPainter::QuadPainter(Image& image, const AngleProjection& projection)
    : image_(image),
      projection_(projection),
      bounds_(projection),
      tolerance_(std::max(1.0, image.height / 360.0) * (projection.wholeNumbers ? 6 : 1.1)),
      bow_((1 / projection.pixelsPerRadian() + 2 * std::abs(projection.droop)) / 8) {}

bool QuadPainter::canSee(const Corners& corners) const {
  unsigned outside = ~0U;
  for (const Vec3& corner : corners) outside &= bounds_.outside(corner);
  return outside == 0;
}

Vertex QuadPainter::project(Vec3 place, Vec2 uv) const {
  return {place, projection_.pixelOf(place), glm::distance(place, projection_.eye), bounds_.outside(place), uv};
}

void QuadPainter::draw(const Corners& corners, const std::array<Vec2, 4>& uv, const Material& material) {
  draw({project(corners[0], uv[0]), project(corners[1], uv[1]), project(corners[2], uv[2]), project(corners[3], uv[3])},
       material);
}

void QuadPainter::draw(const std::array<Vertex, 4>& corners, const Material& material, bool plain) {
  material_ = &material;
  plain_ = plain;
  drawTriangle(corners[0], corners[1], corners[2], 0);
  if (corners[2].place != corners[3].place) drawTriangle(corners[0], corners[2], corners[3], 0);
}

void QuadPainter::trace(const Corners& corners, const Tracer& take) {
  if (!canSee(corners)) return;
  tracer_ = &take;
  draw({project(corners[0]), project(corners[1]), project(corners[2]), project(corners[3])}, {}, true);
  tracer_ = nullptr;
}

bool QuadPainter::needsHalving(const Vertex& a, const Vertex& b) const {
  constexpr double shortestEdge = 0.02;
  if (projection_.parallel() || projection_.unitsPerMetre > 0) return false;
  const double squaredLength = glm::dot(a.pixel - b.pixel, a.pixel - b.pixel);
  const double room = tolerance_ - squaredLength * bow_;
  // A texture's middle slides by the length × (a - b) / 2 (a + b), where a and b are the distances.
  const bool slides =
      !plain_ && squaredLength * square(a.distance - b.distance) > square(2 * room * (a.distance + b.distance));
  return (room < 0 || slides) && glm::dot(a.place - b.place, a.place - b.place) > square(shortestEdge);
}

Vertex QuadPainter::halfWay(const Vertex& a, const Vertex& b) const {
  return project((a.place + b.place) / 2.0, (a.uv + b.uv) / 2.0);
}

void QuadPainter::drawTriangle(const Vertex& a, const Vertex& b, const Vertex& c, int depth) {
  constexpr int deepest = 48;
  if ((a.outside & b.outside & c.outside) != 0) return;
  // The longest edge goes first, which keeps the pieces from growing thin.
  const std::array<const Vertex*, 5> ring{&a, &b, &c, &a, &b};
  int halved = -1;
  double longest = 0;
  for (int i = 0; i < 3 && depth < deepest; ++i) {
    if (!needsHalving(*ring[i], *ring[i + 1])) continue;
    const double length = glm::distance(ring[i]->place, ring[i + 1]->place);
    if (length <= longest) continue;
    halved = i;
    longest = length;
  }
  if (halved >= 0) {
    const Vertex middle = halfWay(*ring[halved], *ring[halved + 1]);
    drawTriangle(*ring[halved], middle, *ring[halved + 2], depth + 1);
    drawTriangle(middle, *ring[halved + 1], *ring[halved + 2], depth + 1);
    return;
  }
  // A sliver round the eye's vertical, or across the cut behind it, would be drawn right across the screen.
  const auto [left, right] = std::minmax({a.pixel.x, b.pixel.x, c.pixel.x});
  if (!projection_.parallel() && right - left > 180 * projection_.pixelsPerDegree) return;
  if (tracer_ != nullptr) return (*tracer_)({a.pixel, b.pixel, c.pixel});
  fillTriangle(image_, {a.pixel, b.pixel, c.pixel}, {a.uv, b.uv, c.uv}, *material_);
}

}  // namespace chicane
