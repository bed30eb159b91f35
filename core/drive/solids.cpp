#include "core/drive/solids.h"

namespace chicane {
namespace {

constexpr double bodyHeight = 1.5;

/// The line along which a quad passes through the height `z`.
std::optional<std::pair<Vec2, Vec2>> cutAt(const Corners& corners, double z) {
  std::vector<Vec2> crossings;
  for (int i = 0; i < 4; ++i) {
    const Vec3& a = corners[i];
    const Vec3& b = corners[(i + 1) % 4];
    if ((a.z > z) != (b.z > z)) crossings.emplace_back(glm::mix(a, b, (z - a.z) / (b.z - a.z)));
  }
  if (crossings.size() < 2) return std::nullopt;
  return std::pair(crossings[0], crossings[1]);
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
  return std::ranges::any_of(std::array{stepHeight, bodyHeight}, [&](double above) {
    const auto cut = cutAt(solid.quad->corners, z + above);
    if (!cut) return false;
    const auto [a, b] = *cut;
    const double clearance = distanceToLine(to, a, b);
    return crosses(from, to, a, b) || (clearance < radius && clearance < distanceToLine(from, a, b) - 1e-9);
  });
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
