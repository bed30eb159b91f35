#include "editor/document/tools/viewport.h"

#include "editor/document/tools/map_camera.h"

namespace chicane {

double Viewport::gridStep(Vec3 place) const { return roundStep(metresFor(isMap ? 14 : 8, place)); }

Vec3 Viewport::onLevel(Vec2 pixel, double z) const {
  constexpr double farthest = 400;
  const Ray ray = projection.rayThrough(pixel);
  double distance = (z - ray.origin.z) / ray.direction.z;
  if (!projection.parallel() || !std::isfinite(distance)) {
    const double limit = std::max(farthest, 10 * std::abs(z - ray.origin.z));
    distance = distance > 0 ? std::min(distance, limit) : limit;
  }
  return {Vec2(ray.origin + ray.direction * distance), z};
}

SurfaceHit surfaceUnder(const Track& track, const Viewport& viewport, Vec2 pixel) {
  const Ray ray = viewport.projection.rayThrough(pixel);
  SurfaceHit hit{viewport.onLevel(pixel, track.groundLevel())};
  if (const LaidArea* const area = viewport.isMap ? areaAt(track.areas(), hit.place) : nullptr) hit.id = area->id;
  const double ceiling = viewport.outOfReach.height.value_or(infinity);
  double nearest = infinity;
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (viewport.outOfReach.hides(*placed.quad)) continue;
    const Corners& corners = placed.quad->corners;
    std::optional<double> distance = placed.hitBy(ray.origin, ray.direction);
    if (viewport.isMap && !placed.isWalkable() && !placed.quad->oneSided) {
      // From above a wall is a line, which no ray hits.
      const bool onLine = distanceToLine(ray.origin, corners[0], corners[1]) < viewport.metresFor(4, placed.centre);
      if (onLine) distance = ray.origin.z - std::min(corners[2].z, ceiling);
    } else if (placed.quad->oneSided && glm::dot(placed.normal, ray.direction) > 0) {
      continue;
    }
    if (!distance || *distance > nearest) continue;
    if (ray.origin.z + ray.direction.z * *distance > ceiling + 1e-6) continue;
    nearest = *distance;
    hit = {ray.origin + ray.direction * nearest, placed.quad->id};
  }
  return hit;
}

}  // namespace chicane
