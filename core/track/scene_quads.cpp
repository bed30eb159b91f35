#include "core/track/scene_quads.h"

#include "core/base/raster.h"

namespace chicane {

SceneQuad::SceneQuad(const Quad& source) : quad(&source), centre(centreOf(source.corners)) {
  if (const Vec3 area = normalOf(source.corners); glm::length(area) > 1e-12) normal = glm::normalize(area);
  for (const Vec3& corner : source.corners) radius = std::max(radius, glm::distance(corner, centre));
}

std::optional<double> SceneQuad::heightOver(Vec2 place) const {
  const Corners& corners = quad->corners;
  if (!isWalkable() || !encloses<4>({corners[0], corners[1], corners[2], corners[3]}, place)) return std::nullopt;
  return centre.z - glm::dot(Vec2(normal), place - Vec2(centre)) / normal.z;
}

std::optional<double> SceneQuad::hitBy(Vec3 origin, Vec3 direction) const {
  const double approach = glm::dot(direction, normal);
  if (std::abs(approach) < 1e-12) return std::nullopt;
  const double along = glm::dot(centre - origin, normal) / approach;
  // Inside or not is decided in the view along the normal's largest axis.
  const Vec3 size = glm::abs(normal);
  const auto flat = [&](Vec3 p) {
    return size.z >= size.x && size.z >= size.y ? Vec2(p) : Vec2(size.x > size.y ? p.y : p.x, p.z);
  };
  const Corners& corners = quad->corners;
  if (along < 0 || !encloses<4>({flat(corners[0]), flat(corners[1]), flat(corners[2]), flat(corners[3])},
                                flat(origin + direction * along))) {
    return std::nullopt;
  }
  return along;
}

}  // namespace chicane
