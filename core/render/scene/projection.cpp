#include "core/render/scene/projection.h"

namespace chicane {
namespace {

Vec3 directionAt(double azimuth, double elevation) {
  return {directionOf(azimuth) * std::cos(elevation), std::sin(elevation)};
}

Vec3 screenRight(const AngleProjection& view) { return {rightOf(directionOf(view.azimuth)), 0}; }
Vec3 screenUp(const AngleProjection& view) { return directionAt(view.azimuth, view.elevation + pi / 2); }

double wholeTenths(double angle) { return radians(std::round(degrees(angle) * 10) / 10); }

Vec3 unitsFromEye(const AngleProjection& view, Vec3 place) {
  return glm::round(place * view.unitsPerMetre) - glm::round(view.eye * view.unitsPerMetre);
}

/// Bearing and elevation from the line of sight. With no square root, the distance comes from whichever of the
/// bearing's sine and cosine is the safer to divide by.
Vec2 anglesInWholeNumbers(const AngleProjection& view, Vec3 place) {
  const Vec3 units = view.unitsPerMetre > 0 ? unitsFromEye(view, place) : glm::trunc((place - view.eye) * 100.0);
  const double bearing = wholeTenths(headingOf(units));
  const Vec2 thousandths = glm::trunc(directionOf(bearing) * 1000.0);
  const int axis = std::abs(thousandths.y) < 500 ? 0 : 1;
  const double distance = std::trunc(units[axis] * 1000 / thousandths[axis]);
  return {wrapAngle(bearing - wholeTenths(view.azimuth)),
          wholeTenths(std::atan2(units.z, distance)) - wholeTenths(view.elevation)};
}

}  // namespace

Vec3 AngleProjection::lineOfSight() const { return directionAt(azimuth, elevation); }

Vec2 AngleProjection::pixelOf(Vec3 place) const {
  const Vec3 away = place - eye;
  if (parallel())
    return centre + Vec2(glm::dot(away, screenRight(*this)), -glm::dot(away, screenUp(*this))) * parallelScale;
  const Vec2 angles = wholeNumbers ? anglesInWholeNumbers(*this, place)
                                   : Vec2(wrapAngle(headingOf(away) - azimuth),
                                          std::atan2(away.z, glm::length(Vec2(away))) - elevation);
  const double dx = angles.x * pixelsPerRadian();
  const Vec2 pixel = centre + Vec2(dx, droop * dx * dx - angles.y * pixelsPerRadian());
  return wholeNumbers ? glm::round(pixel) : pixel;
}

Ray AngleProjection::rayThrough(Vec2 pixel) const {
  const Vec2 away = pixel - centre;
  if (parallel()) {
    const Vec3 onScreen = eye + (screenRight(*this) * away.x - screenUp(*this) * away.y) / parallelScale;
    return {onScreen + toViewer(onScreen), lineOfSight()};
  }
  return {eye, directionAt(azimuth + away.x / pixelsPerRadian(),
                           elevation + (droop * square(away.x) - away.y) / pixelsPerRadian())};
}

Vec3 AngleProjection::toViewer(Vec3 place) const { return parallel() ? lineOfSight() * -2000.0 : eye - place; }

double AngleProjection::pixelsPerMetreAt(Vec3 place) const {
  return parallel() ? parallelScale : pixelsPerRadian() / std::max(0.01, glm::distance(place, eye));
}

double AngleProjection::depthOf(Vec3 place) const {
  if (unitsPerMetre > 0 && !parallel()) {
    const Vec3 units = unitsFromEye(*this, place);
    return glm::dot(units, units) / square(unitsPerMetre);
  }
  return glm::dot(place - eye, parallel() ? lineOfSight() : place - eye);
}

ViewBounds::ViewBounds(const AngleProjection& view) : eye_(view.eye) {
  constexpr double sparePixels = 6;
  const Vec2 half = view.centre + sparePixels;
  const Vec3 right = screenRight(view);
  if (view.parallel()) {
    const Vec2 reach = half / view.parallelScale;
    planes_ = {{{right, reach.x}, {-right, reach.x}, {screenUp(view), reach.y}, {-screenUp(view), reach.y}}};
    return;
  }
  const double side = half.x / view.pixelsPerRadian();
  if (side >= pi / 2) return;
  const Vec3 forward = directionAt(view.azimuth, 0);
  planes_[0] = {right * std::cos(side) - forward * std::sin(side)};
  planes_[1] = {-right * std::cos(side) - forward * std::sin(side)};
  planes_[2] = {-forward};
  // The screen's top and bottom edges are cones. Each plane touches its cone at the middle or at the sides.
  const auto bound = [&](double angle, double up) {
    if (angle >= radians(89)) return Plane{};
    const double slope = std::tan(std::max(angle, radians(-89))) / (angle > 0 ? std::cos(side) : 1);
    return Plane{glm::normalize(Vec3(0, 0, up) - forward * slope)};
  };
  const double sag = view.droop * square(half.x);
  planes_[3] = bound((half.y + std::max(0.0, sag)) / view.pixelsPerRadian() + view.elevation, 1);
  planes_[4] = bound((half.y - std::min(0.0, sag)) / view.pixelsPerRadian() - view.elevation, -1);
}

}  // namespace chicane
