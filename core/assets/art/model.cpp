#include "core/assets/art/model.h"

namespace chicane::art {
namespace {

Vec3 unitOrUp(Vec3 v) { return glm::length(v) > 1e-12 ? glm::normalize(v) : Vec3(0, 0, 1); }

}  // namespace

Model& Model::use(Material material) {
  materials_.push_back(std::move(material));
  return *this;
}

Vec2 Model::repeats(Vec2 size) const { return materials_.back().tile > 0 ? size / materials_.back().tile : Vec2(1); }

void Model::addFlat(std::array<Vertex, 3> corners) {
  const Vec3 normal = unitOrUp(glm::cross(corners[1].at - corners[0].at, corners[2].at - corners[0].at));
  for (Vertex& corner : corners) corner.normal = normal;
  triangles_.push_back({corners, current()});
}

void Model::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  const Vec2 uv = repeats({glm::distance(a, b), glm::distance(a, d)});
  addFlat({{{a, {}, {0, uv.y}}, {b, {}, uv}, {c, {}, {uv.x, 0}}}});
  addFlat({{{a, {}, {0, uv.y}}, {c, {}, {uv.x, 0}}, {d, {}, {0, 0}}}});
}

void Model::triangle(Vec3 a, Vec3 b, Vec3 c) {
  const Vec2 uv = repeats({glm::distance(a, b), glm::distance((a + b) / 2.0, c)});
  addFlat({{{a, {}, {0, uv.y}}, {b, {}, uv}, {c, {}, {uv.x / 2, 0}}}});
}

void Model::panel(double left, double right, double y, double bottom, double top) {
  quad({left, y, bottom}, {right, y, bottom}, {right, y, top}, {left, y, top});
}

void Model::box(Vec3 low, Vec3 high) {
  const Vec2 plan[] = {{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}};
  for (int side = 0; side < 4; ++side) {
    const Vec2 from = plan[side];
    const Vec2 to = plan[(side + 1) % 4];
    quad({from, low.z}, {to, low.z}, {to, high.z}, {from, high.z});
  }
  quad({plan[0], high.z}, {plan[1], high.z}, {plan[2], high.z}, {plan[3], high.z});
}

void Model::skin(const std::vector<Ring>& rings) {
  const int lastRing = static_cast<int>(rings.size()) - 1;
  const int lastPoint = static_cast<int>(rings[0].size()) - 1;
  const auto vertex = [&](int ring, int point) -> Vertex {
    const Vec3 around = rings[ring][std::min(point + 1, lastPoint)] - rings[ring][std::max(point - 1, 0)];
    const Vec3 along = rings[std::min(ring + 1, lastRing)][point] - rings[std::max(ring - 1, 0)][point];
    return {rings[ring][point], unitOrUp(glm::cross(around, along)), Vec2(point, ring) / Vec2(lastPoint, lastRing)};
  };
  for (int ring = 0; ring < lastRing; ++ring) {
    for (int point = 0; point < lastPoint; ++point) {
      const Vertex first = vertex(ring, point);
      const Vertex opposite = vertex(ring + 1, point + 1);
      triangles_.push_back({{first, vertex(ring, point + 1), opposite}, current()});
      triangles_.push_back({{first, opposite, vertex(ring + 1, point)}, current()});
    }
  }
}

void Model::tube(Vec3 from, Vec3 to, double fromRadius, double toRadius) {
  const int sides = fromRadius < 0.15 ? 6 : 12;
  skin({circle(from, to - from, fromRadius, sides), circle(to, to - from, toRadius, sides)});
}

void Model::cap(const Ring& ring) {
  for (std::size_t i = 2; i < ring.size(); ++i) triangle(ring[0], ring[i - 1], ring[i]);
}

void Model::ball(Vec3 centre, double radius, Vec3 facing) { balls_.push_back({centre, radius, facing, current()}); }

Model::Ring circle(Vec3 centre, Vec3 axis, double radius, int sides) {
  axis = glm::normalize(axis);
  // The ends meet on the far side, where a sprite does not show the join.
  const Vec3 side = glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(0, 0, 1)));
  const Vec3 start = glm::cross(side, axis);
  Model::Ring ring;
  for (int i = 0; i <= sides; ++i) {
    const Vec2 turn = directionOf(2 * pi * i / sides) * radius;
    ring.push_back(centre + start * turn.y + side * turn.x);
  }
  return ring;
}

}  // namespace chicane::art
