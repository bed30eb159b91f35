#pragma once

#include <span>

#include "core/drive/car.h"
#include "core/drive/racing_line.h"

namespace chicane {

/// Drives a car along a racing line with the same controls that a player has.
class Autopilot {
 public:
  /// `pace` is the share of the planned speed that it drives at.
  explicit Autopilot(double pace = 1) : pace_(pace) {}

  /// Call once a step. It pulls out to pass any of `traffic`, which may include `car` itself, or else follows it.
  Controls drive(const Car& car, const Track& track, const RacingLine& plan, std::span<const Car> traffic = {});

 private:
  /// Moves `shift_`, and gives the speed that the cars ahead allow.
  double avoid(const Car& car, const Track& track, double lineOffset, std::span<const Car> traffic);
  Controls backOutIfStuck(const Car& car, const Controls& forward);

  double pace_;
  int stalledSteps_ = 0;
  int reversingSteps_ = 0;
  /// How far right of the racing line it drives, to pass.
  double shift_ = 0;
};

}  // namespace chicane
