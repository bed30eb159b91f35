#pragma once

#include "core/base/maths.h"

namespace chicane {

/// A straight, an arc or a clothoid in plan. Positive curvature turns right.
struct Piece {
  Vec2 start{0};
  double heading = 0;
  double length = 0;
  double curvature = 0;
  /// Change of curvature for each metre; not 0 in a clothoid.
  double sharpness = 0;

  double curvatureAt(double along) const { return curvature + sharpness * along; }
  double headingAt(double along) const { return heading + (curvature + sharpness * along / 2) * along; }
  Vec2 positionAt(double along) const;
};

}  // namespace chicane
