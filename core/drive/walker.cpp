#include "core/drive/walker.h"

#include "core/drive/solids.h"
#include "core/track/embankment.h"

namespace chicane {
namespace {

constexpr double walkingSpeed = 4.5;
constexpr double fallingSpeed = 9;
constexpr double turningRate = radians(130);
/// Small enough that on the steepest ramp the wall below its top edge is less than a step high.
constexpr double walkerRadius = 0.28;

/// The highest road, or else the earth that holds the nearest one up, no higher than `ceiling`.
std::optional<double> roadHeightOver(const Track& track, Vec2 place, double ceiling) {
  if (track.line().empty()) return std::nullopt;
  double highest = -infinity;
  for (const Projection& road : stretchesUnder(track, place)) {
    if (const double z = track.line().at(road.s).z; z <= ceiling) highest = std::max(highest, z);
  }
  if (highest > -infinity) return highest;

  const Projection road = track.index().nearest(place);
  const Station station = track.line().at(road.s);
  const Bank bank = supportAt(track, station).banks[road.offset < 0 ? 0 : 1];
  const double beyond = road.distance - track.crossSection(station).shoulderEdge(handOf(road.offset));
  return beyond < bank.foot ? std::optional(station.z - bank.dropAt(beyond)) : std::nullopt;
}

}  // namespace

double footHeight(const Track& track, Vec2 place, double z) {
  std::optional<double> highest;
  const auto consider = [&](double height) {
    if (height <= z + stepHeight) highest = std::max(highest.value_or(height), height);
  };
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (glm::distance(Vec2(placed.centre), place) > placed.radius) continue;
    if (const std::optional<double> height = placed.heightOver(place)) consider(*height);
  }
  for (const Track* const route : track.routes()) {
    if (const std::optional<double> height = roadHeightOver(*route, place, z + stepHeight)) consider(*height);
  }
  // A quad that leads below the ground, such as a cellar's ramp, takes the walker down with it.
  return highest.value_or(track.groundLevel());
}

void stepWalker(Walker& walker, const Controls& controls, const Track& track) {
  walker.heading = wrapAngle(walker.heading + controls.steer * turningRate * stepSeconds);
  const Vec2 from = walker.position;
  const Vec2 stride = directionOf(walker.heading) * ((controls.throttle - controls.brake) * walkingSpeed * stepSeconds);
  walker.moving = stride != Vec2(0);

  const Solids solids(track, from, 1);
  Vec2 to = from;
  for (const double swerve : {0, 30, -30, 60, -60}) {
    const Vec2 candidate = from + rotated(stride, radians(swerve)) * std::cos(radians(swerve));
    const double z = std::max(walker.position.z, footHeight(track, candidate, walker.position.z));
    if (solids.block(from, candidate, z, walkerRadius)) continue;
    to = candidate;
    break;
  }
  walker.position = {
      to, std::max(footHeight(track, to, walker.position.z), walker.position.z - fallingSpeed * stepSeconds)};
}

Figure figureOf(const Walker& before, const Walker& after, double t, const Track& track) {
  const Vec3 position = glm::mix(before.position, after.position, t);
  const Projection road = track.index().nearest(position);
  return {position, before.heading + wrapAngle(after.heading - before.heading) * t,
          road.s,   road.offset,
          "walker", after.moving ? "walk" : "stand"};
}

}  // namespace chicane
