#pragma once

#include <optional>

#include "core/course/scene.h"

namespace chicane {

/// A quad of the designer's, or of a structure, whose id it then has.
struct SceneQuad {
  explicit SceneQuad(const Quad& source);

  /// Gentle enough to stand on.
  bool isWalkable() const { return std::abs(normal.z) > 0.5; }
  /// The height of its plane over a place, if it is walkable and covers that place in plan.
  std::optional<double> heightOver(Vec2 place) const;
  /// How far along a ray it is hit, in lengths of `direction`.
  std::optional<double> hitBy(Vec3 origin, Vec3 direction) const;

  const Quad* quad;
  Vec3 centre;
  /// Of length 1, or 0 if the quad has no area.
  Vec3 normal{0};
  /// Of the sphere round `centre` that holds it.
  double radius = 0;
};

}  // namespace chicane
