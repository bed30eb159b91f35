#pragma once

#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/course/layout.h"
#include "core/geometry/fitting/fit_bends.h"

namespace chicane {

struct PlanFit {
  /// With places and radii only.
  std::vector<Point> points;
  /// Where the road passes each target, from the middle of the first point's corner. They never fall, and in a
  /// closed road the first may lie anywhere.
  std::vector<double> distances;
};

/// Few control points whose road passes every target within its slack. The targets must be the points of a trace
/// from `openedOut`: three or more if it is closed, else two. If `progress` is cancelled there are more points.
PlanFit fitPlan(std::vector<FitTarget> targets, bool closed, bool roundest, Progress* progress);

}  // namespace chicane
