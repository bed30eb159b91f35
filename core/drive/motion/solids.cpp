#include "core/drive/motion/solids.h"

#include "core/drive/motion/car.h"

namespace chicane {
namespace {

constexpr double bodyHeight = 1.5;

/// The part of a polygon above the height `z` if `side` is 1, or below it if -1.
std::vector<Vec3> clippedAt(std::span<const Vec3> polygon, double z, double side) {
  std::vector<Vec3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3& a = polygon[i];
    const Vec3& b = polygon[(i + 1) % polygon.size()];
    const bool keepsA = (a.z - z) * side > 0;
    if (keepsA) kept.push_back(a);
    if (keepsA != ((b.z - z) * side > 0)) kept.push_back(glm::mix(a, b, (z - a.z) / (b.z - a.z)));
  }
  return kept;
}

bool crosses(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
  return cross(b - a, from - a) * cross(b - a, to - a) < 0 &&
         cross(to - from, a - from) * cross(to - from, b - from) <= 0;
}

/// The part of an upright quad that is in the way of a body at height `z`.
std::vector<Vec3> outlineInTheWay(const SceneQuad& solid, double z) {
  return clippedAt(clippedAt(solid.quad->corners, z + stepHeight, 1), z + bodyHeight, -1);
}

bool blocks(const Thing& thing, Vec2 from, Vec2 to, double z, double radius) {
  const double clearance = distanceToLine(thing.position, from, to);
  return std::abs(z - thing.position.z) < bodyHeight && clearance < thing.radius + radius &&
         clearance < glm::distance(Vec2(thing.position), from) - 1e-9;
}

bool blocks(const SceneQuad& solid, Vec2 from, Vec2 to, double z, double radius) {
  // A solid floor, such as a pond, is an area that cannot be entered.
  if (const std::optional<double> height = solid.heightOver(to)) {
    return *height > z - stepHeight && *height < z + bodyHeight && !solid.heightOver(from);
  }
  const std::vector<Vec3> outline = outlineInTheWay(solid, z);
  double clearanceBefore = infinity;
  double clearance = infinity;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % outline.size()];
    if (crosses(from, to, a, b)) return true;
    clearanceBefore = std::min(clearanceBefore, distanceToLine(from, a, b));
    // A fast car's step may graze a wall's end without ending near it.
    clearance = std::min({clearance, distanceToLine(to, a, b), distanceToLine(a, from, to)});
  }
  return clearance < radius && clearance < clearanceBefore - 1e-9;
}

}  // namespace

Solids::Solids(const Track& track, Vec2 around, double reach) {
  for (const SceneQuad* const placed : track.quads().obstaclesNear(around, reach))
    (placed->quad->solid ? near_ : slopes_).push_back(placed);
}

Solids::Solids(const Track& track, const Car& car, double reach) : Solids(track, car.position, reach + carRadius) {
  constexpr double largestThing = 25;
  if (track.things().empty()) return;
  things_ = thingsNear(track, car.s, reach + largestThing);
  std::erase_if(things_, [](const Thing* thing) { return thing->role != Role::solid; });
}

bool Solids::block(Vec2 from, Vec2 to, double z, double radius) const {
  return std::ranges::any_of(near_, [&](const SceneQuad* solid) { return blocks(*solid, from, to, z, radius); }) ||
         std::ranges::any_of(things_, [&](const Thing* thing) { return blocks(*thing, from, to, z, radius); });
}

bool Solids::blockCar(Vec2 from, Vec2 to, double z) const {
  // Its nose is over the ramp's far wall before its middle is at the top.
  if (hasSlopes() && from != to) z = ride(from, to + glm::normalize(to - from) * carRadius, z).peak;
  return block(from, to, z, carRadius);
}

bool Solids::touch(Vec2 place, double z, double radius) const {
  return std::ranges::any_of(near_, [&](const SceneQuad* solid) {
    if (const std::optional<double> height = solid->heightOver(place))
      return *height > z - stepHeight && *height < z + bodyHeight;
    const std::vector<Vec3> outline = outlineInTheWay(*solid, z);
    for (std::size_t i = 0; i < outline.size(); ++i) {
      if (distanceToLine(place, outline[i], outline[(i + 1) % outline.size()]) < radius) return true;
    }
    return false;
  });
}

Solids::Ride Solids::ride(Vec2 from, Vec2 to, double z) const {
  constexpr double stride = 0.25;
  constexpr double leastClimb = 0.02;
  Ride found{z};
  const int steps = std::max(1, ceilToInt(glm::distance(from, to) / stride));
  for (int i = 1; i <= steps; ++i) {
    found.support.reset();
    for (const SceneQuad* const slope : slopes_) {
      const std::optional<double> height = slope->heightOver(glm::mix(from, to, 1.0 * i / steps));
      if (height && *height <= found.peak + stepHeight)
        found.support = std::max(*height, found.support.value_or(-infinity));
    }
    found.peak = std::max(found.peak, found.support.value_or(z));
  }
  found.climbed = found.peak > z + leastClimb;
  return found;
}

}  // namespace chicane
