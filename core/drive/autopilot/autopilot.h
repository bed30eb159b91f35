#pragma once

#include "core/drive/autopilot/racing_line.h"
#include "core/drive/motion/car.h"

namespace chicane {

/// A car holds an offset of its own to get round traffic.
struct Swerve {
  /// From `planLanes`, for their speeds.
  const RacingLine* lanes = nullptr;
  /// 1 while it does, and fading to 0 afterwards.
  double share = 0;
  double offset = 0;
};

/// How a car departs from the racing line for the sake of other cars.
struct Detour {
  /// From `planLanes`, while the car must keep to their speeds.
  const RacingLine* lanes = nullptr;
  /// 0 on the racing line, 1 in the lanes.
  double share = 0;
  /// -1 in the left lane, 1 in the right.
  double side = 1;
  double speedLimit = infinity;
  Swerve swerve{};
};

/// How long before the lanes narrow a car begins to close in.
inline constexpr double closingInSeconds = 1.25;

/// The least offset that the lanes have over the next seconds of the car's way.
double laneOffsetAhead(const CentreLine& line, const RacingLine& lanes, const Car& car, double seconds);

/// Drives a car along a racing line with the same controls that a player has.
class Autopilot {
 public:
  /// `pace` is the share of the planned speed that it drives at.
  explicit Autopilot(double pace = 1) : pace_(pace) {}

  /// Call once a step.
  Controls drive(const Car& car, const Track& track, const RacingLine& plan, const Detour& detour = {});

 private:
  Controls backOutIfStuck(const Car& car, const Controls& forward);

  double pace_;
  int stalledSteps_ = 0;
  int reversingSteps_ = 0;
};

}  // namespace chicane
