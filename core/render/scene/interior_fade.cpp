#include "core/render/scene/interior_fade.h"

namespace chicane {
namespace {

constexpr double headHeight = 1.9;
constexpr double faint = 0.2;

}  // namespace

InteriorFade::InteriorFade(const Track& track, const AngleProjection& view, Vec3 foot)
    : isActive_(true), foot_(foot), toViewer_(view.toViewer(foot)) {
  // A ring of places round the walker, so that the roof fades over a step or two.
  constexpr int places = 12;
  constexpr double reach = 0.25;
  std::array<bool, places> isCovered{};
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (glm::distance(Vec2(placed.centre), Vec2(foot)) > placed.radius + reach) continue;
    for (int i = 0; i < places; ++i) {
      const Vec3 head = foot + Vec3(directionOf(2 * pi * (i + 0.3) / places) * reach, headHeight);
      if (!placed.hitBy(head, {0, 0, 1})) continue;
      isCovered[i] = true;
      building_.insert(placed.quad->group != 0 ? placed.quad->group : placed.quad->id);
    }
  }
  indoors_ = static_cast<double>(std::ranges::count(isCovered, true)) / places;
  if (building_.empty()) return;
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (!isOfBuilding(*placed.quad)) continue;
    for (const Vec3& corner : placed.quad->corners) plan_.add(Vec2(corner));
  }
}

bool InteriorFade::hidesWalker(const SceneQuad& placed) const {
  const Vec3 aside(glm::normalize(rightOf(Vec2(toViewer_) + Vec2(1e-9))) * 0.4, 0);
  const Vec3 waist = foot_ + Vec3(0, 0, 0.9);
  return std::ranges::any_of(std::array{waist - aside, waist + aside, foot_ + Vec3(0, 0, 1.5)}, [&](Vec3 from) {
    return placed.hitBy(from, foot_ + toViewer_ - from).value_or(infinity) < 1;
  });
}

double InteriorFade::opacityOf(const SceneQuad& placed) const {
  const Quad& quad = *placed.quad;
  if (!isActive_ || quad.floor) return 1;
  const auto [lowest, highest] = std::ranges::minmax(quad.corners, {}, [](Vec3 corner) { return corner.z; });
  // What the walker stands on, or climbs.
  if (highest.z <= foot_.z + 0.1 ||
      (placed.isWalkable() && std::abs(placed.heightOver(foot_).value_or(infinity) - foot_.z) < 0.3))
    return 1;
  const double outdoors = hidesWalker(placed) ? faint : 1;
  if (!isOfBuilding(quad)) return outdoors;

  // A piece of wall over a door is sorted with its whole wall, and fades with it.
  const bool isAbove = lowest.z > foot_.z + headHeight && quad.sortCentre().z >= lowest.z - 1e-3;
  const Vec3 waist = foot_ + Vec3(0, 0, 0.9);
  const bool facesViewer =
      !placed.isWalkable() &&
      glm::dot(placed.normal, waist - placed.centre) * glm::dot(placed.normal, foot_ + toViewer_ - placed.centre) < 0;
  return mix(outdoors, isAbove ? 0 : facesViewer ? faint : outdoors, indoors_);
}

double InteriorFade::opacityAt(Vec3 place) const {
  return place.z > foot_.z + headHeight && plan_.contains(Vec2(place)) ? 1 - indoors_ : 1;
}

}  // namespace chicane
