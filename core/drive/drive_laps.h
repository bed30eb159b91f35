#pragma once

#include "core/drive/race.h"

namespace chicane {

struct DriveReport {
  bool finished = false;
  std::vector<double> lapSeconds;
  int offRoadSteps = 0;
  /// Where the car was at the end.
  RoadPlace end;
  /// See `Race::arrivals`.
  std::vector<double> arrivals;
};

/// The autopilot drives this many laps, or an open course once, with the road to itself. `plan` is that of the way by
/// the branches `via`. It gives up when it makes no headway.
DriveReport driveLaps(const std::shared_ptr<const Track>& track, RacingLine plan, int laps, const IdSet& via = {});

}  // namespace chicane
