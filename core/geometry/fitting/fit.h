#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/geometry/fitting/trace.h"

namespace chicane {

struct FitOptions {
  /// Metres that the road may stray from the trace in plan and in height, and that its width may differ.
  double tolerance = 1;
  double heightTolerance = 1;
  double widthTolerance = 2;
  /// The width may differ by this share of itself, where that is more.
  double widthShare = 0;
  /// Keeps every radius above half the road's width, even where that costs more than the tolerance.
  bool roomForWidth = true;
  double leastRadius = 0;
  /// Spends what is left of the tolerance on larger radii.
  bool roundest = false;
  /// A point of this width gets none of its own.
  double roadWidth = Road{}.width;
  /// Distances along the trace at which the middle of a point's corner must lie.
  std::vector<double> pins;
};

struct Fit {
  /// Without ids or tags. The first lies at the trace's start.
  std::vector<Point> points;
  /// For each pin, the index of its point. Pins that are a metre or less apart may share one.
  std::vector<int> pinned;
  /// Pairs of a distance along the trace and the distance along the road there, for `interpolate`.
  std::vector<Vec2> landmarks;
};

/// The one way from a line to a few control points, for conversions, imports and sketches. Its time grows in step
/// with the length. Fails if the trace is too short or too long for a road, or if `progress` is cancelled.
Result<Fit> fitPoints(const Trace& trace, const FitOptions& options, Progress* progress = nullptr);

/// Why a line past `limits::lapLength` is refused.
Message lineTooLong(double length);

/// The farthest that a trace and the road that was fitted to it lie from each other in plan, measured both ways.
double planDeviation(const Trace& trace, const CentreLine& line, const Fit& fit);

}  // namespace chicane
