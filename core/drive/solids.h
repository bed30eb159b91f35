#pragma once

#include <vector>

#include "core/track/track.h"

namespace chicane {

/// The most that a figure steps up, and so the lowest thing that blocks it.
inline constexpr double stepHeight = 0.5;

/// The solid quads around one place. They block as in 2D, at the height of whoever moves.
class Solids {
 public:
  Solids(const Track& track, Vec2 around, double reach);

  /// Whether a round body standing at height `z` is stopped on this way. One that is already too close may leave.
  bool block(Vec2 from, Vec2 to, double z, double radius) const;

 private:
  std::vector<const SceneQuad*> near_;
};

}  // namespace chicane
