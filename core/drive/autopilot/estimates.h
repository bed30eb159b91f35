#pragma once

#include "core/drive/autopilot/racing_line.h"

// What the racing lines say about a course's branches, pickups and clock.

namespace chicane {

struct BranchEstimate {
  Id id = 0;
  /// Seconds, against the main road. Below 0 it costs time. Empty for a branch that no car can take.
  std::optional<double> saves;
  /// With a node for each of the branch's own samples.
  RacingLine line;
};

/// One for each of the track's branches.
std::vector<BranchEstimate> estimateBranches(const Track& track, const RacingLine& mainPlan,
                                             const Progress* progress = nullptr);

/// `arrivalTimes` by the branches that save time, pit lanes apart.
std::vector<double> quickestArrivals(const Track& track, const RacingLine& mainPlan,
                                     std::vector<BranchEstimate> estimates, const Progress* progress = nullptr);

struct PickupCount {
  int collected = 0;
  int total = 0;
};

/// Of those beside the track's own line.
PickupCount pickupsOnLine(const Track& track, const RacingLine& plan);

}  // namespace chicane
