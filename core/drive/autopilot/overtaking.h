#pragma once

#include <span>
#include <vector>

#include "core/drive/autopilot/autopilot.h"

namespace chicane {

/// Cars that have finished an open course stand in its last metres, where nobody waits behind them or bumps them.
inline constexpr double finishZone = 12;

/// Decides how the cars of a race get past each other. Cars that meet leave the racing line for a lane on each side
/// of the middle of the clear road, and draw level only while they hold opposite lanes. Until then the one behind
/// follows.
class Overtaking {
 public:
  /// One pace for each car. They begin in the lanes that they stand in.
  Overtaking(std::span<const Car> cars, std::vector<double> paces);

  /// Call once a step for each car that the autopilot drives. `cars` are all of them as they lie beside this one's way,
  /// and empty where they are on another. `lanes` is from `planLanes`. With `human`, the first car is driven round.
  void direct(int index, std::span<const std::optional<Car>> cars, const Track& track, const RacingLine& lanes,
              bool human);

  Detour& detourOf(int car) { return detours_[car]; }

 private:
  struct Outlook;
  Outlook outlookOf(int index, std::span<const std::optional<Car>> cars, const Track& track, const RacingLine& lanes,
                    bool human) const;

  std::vector<double> paces_;
  std::vector<Detour> detours_;
};

}  // namespace chicane
