#pragma once

#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

/// Where a place lies beside the road.
struct Projection {
  double s = 0;
  /// Right of the centre line.
  double offset = 0;
  double distance = infinity;
};

/// The steps from sample `first` up to sample `last`.
struct SampleRun {
  int first = 0;
  int last = 0;
};

/// Finds the road near a place: a tree of boxes over runs of samples. The line must outlive it.
class RoadIndex {
 public:
  explicit RoadIndex(const CentreLine& line);

  /// Of the centre line.
  Box bounds() const { return boxes_[1]; }
  double widest() const { return widest_; }

  /// In order, and joined where they touch. They hold all of the centre line that lies in the box, and a little more.
  std::vector<SampleRun> runsIn(const Box& box) const;
  /// The nearest part of any stretch, if it is nearer than `within`.
  Projection nearest(Vec2 place, double within = infinity) const;
  /// The nearest part of the stretch around `s`, found by walking along the road, so that a crossing road is never
  /// taken for it. Past a road's end, `s` goes below 0 or above the length.
  Projection follow(Vec2 place, double s) const;

 private:
  SampleRun runOf(int leaf) const;
  Projection onStep(int step, Vec2 place) const;

  const CentreLine& line_;
  int leaves_ = 1;
  /// A heap: node n has the children 2n and 2n + 1, and the leaves begin at `leaves_`.
  std::vector<Box> boxes_;
  double widest_ = 0;
};

}  // namespace chicane
