#include "core/drive/motion/walker.h"

#include "core/drive/motion/solids.h"
#include "core/track/land/embankment.h"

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

/// Turns the walker, and returns its share of a full stride forward.
double turnWalker(Walker& walker, const Controls& controls, const SceneSettings& scene) {
  const Vec2 wish(controls.steer, controls.throttle - controls.brake);
  if (scene.camera != SceneCameraKind::article) {
    walker.heading = wrapAngle(walker.heading + wish.x * turningRate * stepSeconds);
    return wish.y;
  }
  constexpr double deadZone = 0.2;
  constexpr double eighth = pi / 4;
  if (glm::length(wish) < deadZone) return 0;
  walker.heading = wrapAngle(radians(scene.cameraHeading) + std::round(headingOf(wish) / eighth) * eighth);
  return 1;
}

}  // namespace

double standingHeight(const Track& track, Vec2 place, std::optional<double> ceiling) {
  if (ceiling) return footHeight(track, place, *ceiling - stepHeight - 0.1);
  const double top = footHeight(track, place, infinity);
  double lowest = track.groundLevel();
  for (const Projection& road : track.line().empty() ? std::vector<Projection>() : stretchesUnder(track, place))
    lowest = std::max(lowest, track.line().at(road.s).z);
  for (const SceneQuad& placed : track.sceneQuads()) {
    const std::optional<double> height = placed.heightOver(place);
    const Structure* const structure = height ? findById(track.course().structures, placed.quad->id) : nullptr;
    if (structure == nullptr) continue;
    const bool isBlock =
        structure->kind == StructureKind::ramp || (structure->kind == StructureKind::box && !structure->hasInterior());
    if (isBlock) lowest = std::max(lowest, *height);
    if (!isBlock && structure->isBuilding()) lowest = std::max(lowest, structure->z);
  }
  constexpr double headroom = 1.8;
  return top - lowest < headroom ? top : std::max(lowest, footHeight(track, place, lowest));
}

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
  const double pace = turnWalker(walker, controls, track.course().scene);
  const Vec2 from = walker.position;
  const Vec2 stride = directionOf(walker.heading) * (pace * walkingSpeed * stepSeconds);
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
  Figure figure = standingFigure(position, before.heading + wrapAngle(after.heading - before.heading) * t);
  figure.s = road.s;
  figure.offset = road.offset;
  if (after.moving) figure.motion = "walk";
  return figure;
}

}  // namespace chicane
