#pragma once

#include <span>
#include <vector>

#include "core/drive/autopilot.h"

namespace chicane {

/// Decides how the cars of a race get past each other. Cars that meet leave the racing line for a lane on each side
/// of the middle of the clear road, and draw level only while they hold opposite lanes. Until then the one behind
/// follows.
class Overtaking {
 public:
  /// One pace for each car. They begin in the lanes that they stand in.
  Overtaking(std::span<const Car> cars, std::vector<double> paces);

  /// Call once a step. `lanes` is from `planLanes`. With `human`, the first car takes no orders, and is driven round.
  void direct(std::span<const Car> cars, const Track& track, const RacingLine& lanes, bool human);

  const Detour& detourOf(int car) const { return detours_[car]; }

 private:
  struct Outlook;
  Outlook outlookOf(int index, std::span<const Car> cars, const Track& track, const RacingLine& lanes,
                    bool human) const;

  std::vector<double> paces_;
  std::vector<Detour> detours_;
};

}  // namespace chicane
