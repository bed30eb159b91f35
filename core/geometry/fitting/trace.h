#pragma once

#include <span>
#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

struct TracePoint {
  Vec2 position{0};
  double z = 0;
  double width = Road{}.width;
  /// Metres from the start of the line that was traced. Smoothing a trace keeps these, so that places can be matched.
  double along = 0;
};

TracePoint mix(const TracePoint& from, const TracePoint& to, double t);

/// A line of straight steps that a road is to follow. A closed one does not repeat its first point.
struct Trace {
  std::vector<TracePoint> points;
  bool closed = false;
  double length = 0;

  /// Measures `along` and `length`, and leaves out a point that lies on the one before it.
  static Trace through(std::span<const TracePoint> points, bool closed);
  static Trace of(const CentreLine& line, bool closed);

  int size() const { return static_cast<int>(points.size()); }
  int steps() const { return closed ? size() : size() - 1; }
  /// Any index: it goes round a closed trace, with `along` counted on, and stops at an open one's ends.
  TracePoint operator[](int index) const;
  /// The index of the point at which the step that holds `along` begins.
  int stepAt(double along) const;
  TracePoint at(double along) const;

  /// With even steps of at most `spacing`.
  Trace resampled(double spacing) const;
  /// From a place to the part of the trace that lies within `reach` of `along`.
  double distanceNear(Vec2 place, double along, double reach) const;
};

/// The y of a line through `marks`, which are in order of x, and level past its ends.
double interpolate(std::span<const Vec2> marks, double x);

}  // namespace chicane
