#include "core/render/scene/scene_camera.h"

#include "core/track/ways.h"

namespace chicane {
namespace {

/// Behind the figure and a little above it, and following the road's slope.
Orbit chaseOrbit(const Track& track, const Figure& focus) {
  if (focus.onFoot) return {{0, 0, 1.7}, focus.heading, radians(-13), 7.5};
  constexpr double distance = 10.5;
  const Track& way = wayThrough(track, focus.place());
  const CentreLine& line = way.line();
  const double s = distanceOnWay(way, focus.place()).value_or(0);
  const Station here = line.at(s);
  const double along = std::cos(focus.heading - here.heading);
  const double behind = line.loops() ? line.onRoad(s - distance * along) : s - distance * along;
  const double slope = std::atan2(here.z - line.at(behind).z, distance);
  return {{0, 0, 2.1}, focus.heading, radians(-7) + std::clamp(slope, -0.6, 0.6), distance};
}

/// Short of the first wall that way. Any nearer, and the walker would fill the picture; the wall fades instead.
double clearDistance(const Track& track, Vec3 target, Vec3 backward, double wanted) {
  constexpr double nearest = 2.6;
  constexpr double clearance = 0.35;
  double distance = wanted;
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (placed.isWalkable() || !placed.quad->solid || glm::distance(placed.centre, target) > wanted + placed.radius)
      continue;
    distance = std::min(distance, placed.hitBy(target, backward).value_or(infinity) - clearance);
  }
  return std::max(distance, nearest);
}

/// 1 straightens a level line through the screen's middle, and more bends the world away.
double droopFor(double setting, const AngleProjection& view) {
  constexpr double planetBend = 0.3;
  const double straightening = std::max(0.0, -std::sin(2 * view.elevation) / 4);
  const double wanted =
      (straightening * std::min(setting, 1.0) + planetBend * std::max(0.0, setting - 1)) / view.pixelsPerRadian();
  // The screen's top corners must not look past straight up, where there is nothing to draw.
  const double headroom = (radians(87) - view.elevation) * view.pixelsPerRadian() - view.centre.y;
  return std::min(wanted, std::max(0.0, headroom) / square(view.centre.x));
}

}  // namespace

SceneCamera sceneCamera(const Track& track, const Shot& shot, int width, int height) {
  const SceneSettings& settings = track.course().scene;
  const SceneCameraKind kind = shot.options.orbit ? SceneCameraKind::orbit : settings.camera;
  const bool onFoot = shot.focus.onFoot;
  AngleProjection view{.centre = Vec2(width, height) / 2.0,
                       .pixelsPerDegree = std::max<double>(width, height) / settings.fieldOfView};
  Orbit orbit = shot.options.orbit.value_or(Orbit{});
  if (kind == SceneCameraKind::article) {
    view.pixelsPerDegree = 50 * std::max(height / 960.0, width / 6000.0);
    const double heading = onFoot ? radians(settings.cameraHeading) : shot.focus.heading;
    orbit = {{directionOf(heading) * (onFoot ? 1.0 : 6.0), 1},
             heading,
             radians(-settings.cameraPitch),
             settings.cameraDistance.value_or(usualCameraDistance(onFoot))};
  } else if (kind == SceneCameraKind::chase && settings.parallel) {
    orbit = {{0, 0, 1}, shot.focus.heading + radians(30), radians(-30), onFoot ? 32.0 : 55.0};
  } else if (kind == SceneCameraKind::chase) {
    orbit = chaseOrbit(track, shot.focus);
  }

  // Straight down is a whole edge of this projection, with nothing beyond it.
  const double steepest = radians(std::max(0.0, settings.parallel ? 89 : 87 - height / view.pixelsPerDegree / 2));
  view.azimuth = orbit.azimuth;
  view.elevation = std::clamp(orbit.elevation, -steepest, steepest);
  const Vec3 target = shot.focus.position + orbit.shift;
  if (shot.options.walking && kind == SceneCameraKind::chase && !settings.parallel)
    orbit.distance = clearDistance(track, target, -view.lineOfSight(), orbit.distance);
  if (shot.options.asWolf) {
    view.wholeNumbers = true;
    view.unitsPerMetre = shot.options.asWolf->unitsPerMetre;
  }
  view.eye = target - view.lineOfSight() * orbit.distance;
  view.droop = droopFor(settings.droop, view);
  if (settings.parallel) view.parallelScale = view.pixelsPerRadian() / orbit.distance;
  return {view, target, std::max(settings.drawDistance, kind == SceneCameraKind::orbit ? 2 * orbit.distance : 0)};
}

}  // namespace chicane
