#pragma once

#include "core/geometry/road_index.h"

namespace chicane {

/// A place on the main road and one on a branch that are side by side.
struct Abreast {
  /// It keeps growing past the start line.
  double mainS = 0;
  double branchS = 0;
  /// How far right of the main road the branch lies.
  double apart = 0;
};

/// How a branch lies beside the road that it bypasses. In its mouths the pairs are square to the main road, as a
/// driver sees them. Between the mouths they are evenly spread.
class SideBySide {
 public:
  SideBySide() = default;
  SideBySide(const CentreLine& main, const RoadIndex& mainIndex, const CentreLine& branch, const Span& bypassed);

  Abreast atMain(double s) const { return at(&Abreast::mainS, s); }
  Abreast atBranch(double s) const { return at(&Abreast::branchS, s); }

  /// Where the two roads have parted, shoulders and walls too, and where they meet again.
  const Abreast& parted() const { return parted_; }
  const Abreast& meeting() const { return meeting_; }

 private:
  Abreast at(double Abreast::*key, double s) const;

  std::vector<Abreast> pairs_;
  Abreast parted_;
  Abreast meeting_;
};

}  // namespace chicane
