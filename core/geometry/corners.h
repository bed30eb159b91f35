#pragma once

#include <span>
#include <vector>

#include "core/course/layout.h"

namespace chicane {

/// Points nearer to each other than this count as one.
inline constexpr double samePlace = 1e-3;

/// The rounding of one control point, as it is built.
struct Corner {
  /// Radians; positive is right. 0 at an open course's ends.
  double turn = 0;
  double radius = 0;
  double transition = 0;
  /// From the point to where the road leaves each leg.
  double tangent = 0;
  /// The heading of the leg that arrives at the point.
  double headingIn = 0;
  /// It was too large for its legs.
  bool shrunk = false;
  /// The point lies on the one before it, and has no corner of its own.
  bool duplicate = false;

  /// Along the road.
  double length() const { return radius * std::abs(turn) + transition; }
};

/// A change of curvature from one segment to the next, in 1/m, that a pseudo-3D road shows as a jerk.
inline constexpr double abruptCurvatureStep = 0.01 - 1e-9;
/// A corner that turns less is over too soon to jerk.
inline constexpr double leastAbruptTurn = radians(10);

/// In segments of this length.
inline bool isAbrupt(const Corner& corner, double step) {
  return step / std::max(corner.transition, step) / corner.radius >= abruptCurvatureStep;
}

/// A corner at its full size. The transition is cut to what the turn has room for.
Corner cornerFor(double turn, double radius, double transition);

/// One corner for each point, each shrunk just enough to fit its legs.
std::vector<Corner> fitCorners(std::span<const Point> points, bool closed);

/// The index of the point at which a lap begins.
int startIndex(std::span<const Point> points, bool closed);

}  // namespace chicane
