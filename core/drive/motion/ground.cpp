#include "core/drive/motion/ground.h"

namespace chicane {
namespace {

constexpr double probeSpacing = 0.25;

Obstacle obstacleOffCourse(const Course& course, const CrossSection& section, double offset) {
  if (section.beyondShoulder(offset) > 0) {
    const Beyond beyond = section.side(handOf(offset)).beyond;
    if (section.cover == Cover::tunnel || beyond == Beyond::cliff) return Obstacle::rock;
    if (section.cover == Cover::bridge || beyond != Beyond::ground) return Obstacle::hazard;
  }
  return course.road.offCourse == OffCourse::stops ? Obstacle::verge : Obstacle::none;
}

}  // namespace

bool hasPlainGround(const Course& course) {
  return course.zones.empty() && course.areas.empty() && course.surfaces.empty() && course.branches.empty() &&
         !course.route.ends && course.road.offCourse == OffCourse::stops;
}

Footing footingAt(const Track& track, const Station& station, double offset) {
  const SurfaceId surface = track.surfaceAt(station, offset);
  CrossSection section = track.crossSection(station);
  if (const std::optional<RouteProjection> other = routePastOpening(track, station, section, offset)) {
    section = other->route->crossSection(other->route->line().at(other->s));
    offset = other->offset;
  }
  Footing footing{surface, Obstacle::none, section.isRoad(offset) && surface != SurfaceId::off};
  if (surface == SurfaceId::off) footing.obstacle = obstacleOffCourse(track.course(), section, offset);
  if (surface == SurfaceId::wall) {
    const bool isHigh = obstacleOffCourse(track.course(), section, offset) == Obstacle::rock;
    footing.obstacle = isHigh ? Obstacle::rock : Obstacle::wall;
  }
  if (track.surfaces()[surface].effect == SurfaceEffect::hazard) footing.obstacle = Obstacle::hazard;
  return footing;
}

bool isClearBetween(const Track& track, const Station& station, double from, double to) {
  const int steps = std::max(1, ceilToInt(std::abs(to - from) / probeSpacing));
  for (int i = 0; i <= steps; ++i) {
    if (footingAt(track, station, mix(from, to, 1.0 * i / steps)).obstacle != Obstacle::none) return false;
  }
  return true;
}

std::optional<double> clearOffset(const Track& track, const Station& station, double wanted) {
  const CrossSection section = track.crossSection(station);
  const int steps = ceilToInt((section.widerShoulderEdge() + std::abs(wanted)) / probeSpacing);
  for (const double margin : {1.25, 0.0}) {
    for (int i = 0; i <= steps; ++i) {
      for (const double offset : {wanted + i * probeSpacing, wanted - i * probeSpacing}) {
        if (section.beyondShoulder(offset) <= 0 && isClearBetween(track, station, offset - margin, offset + margin))
          return offset;
      }
    }
  }
  return std::nullopt;
}

bool areOnTwoLevels(const Track& track, const Station& a, const Station& b) {
  return isBridge(a, b) || (track.course().profile.flat && track.crossSection(a).cover != track.crossSection(b).cover);
}

Traction tractionOn(const Track& track, SurfaceId surface, bool boosted) {
  const Handling& handling = track.course().handling;
  double topSpeed = handling.topSpeed;
  if (surface == SurfaceId::shoulder) topSpeed = std::min(handling.shoulderSpeed, topSpeed);
  if (surface == SurfaceId::off) topSpeed = std::min(handling.shoulderSpeed, topSpeed) / 2;
  const Surface& factors = track.surfaces()[surface];
  return {topSpeed * factors.speed * (boosted ? boostedSpeed : 1),
          handling.acceleration * (boosted ? boostedAcceleration : 1), factors.grip};
}

double runUpLength(const Handling& handling) {
  return square(handling.topSpeed) / (2 * handling.acceleration) + handling.topSpeed * boostedSpeed * flightSeconds;
}

}  // namespace chicane
