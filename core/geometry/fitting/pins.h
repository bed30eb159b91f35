#pragma once

#include <span>
#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

/// A point, and how far along the road the middle of its corner lies.
struct PlacedPoint {
  Point point;
  double s = 0;
};

/// How far the middle of a corner may lie from its pin.
inline constexpr double pinPlay = 0.5;

/// The same road in plan, with more points, so that the middle of a corner lies at each of `pins`: a straight gets
/// a point, and an arc is cut into shorter arcs. Gates, heights and widths can only be set at such places.
/// `line` is that of `course`, whose points have no transitions and begin at the start.
std::vector<PlacedPoint> pinnedPoints(const Course& course, const CentreLine& line, std::vector<double> pins);

/// Rounds places to `decimals`, and radii down to what then fits.
void tidyPoints(std::vector<Point>& points, bool closed, int decimals);

}  // namespace chicane
