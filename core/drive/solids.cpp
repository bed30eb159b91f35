#include "core/drive/solids.h"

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

bool blocks(const SceneQuad& solid, Vec2 from, Vec2 to, double z, double radius) {
  // A solid floor, such as a pond, is an area that cannot be entered.
  if (const std::optional<double> height = solid.heightOver(to)) {
    return *height > z - stepHeight && *height < z + bodyHeight && !solid.heightOver(from);
  }
  const std::vector<Vec3> outline = clippedAt(clippedAt(solid.quad->corners, z + stepHeight, 1), z + bodyHeight, -1);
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
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (placed.quad->solid && glm::distance(Vec2(placed.centre), around) <= placed.radius + reach)
      near_.push_back(&placed);
  }
}

bool Solids::block(Vec2 from, Vec2 to, double z, double radius) const {
  return std::ranges::any_of(near_, [&](const SceneQuad* solid) { return blocks(*solid, from, to, z, radius); });
}

}  // namespace chicane
