#pragma once

#include "core/drive/motion/car.h"

namespace chicane {

/// Turns frames of any length into fixed steps.
class StepClock {
 public:
  /// How many steps are due. After a long stall, time is dropped and not caught up.
  int advance(double seconds) {
    constexpr double longestFrame = 0.5;
    owed_ += std::min(seconds, longestFrame) * stepsPerSecond;
    const int due = floorToInt(owed_ + 1e-9);
    owed_ -= due;
    return due;
  }

  /// How far the picture is from the last step but one to the last, 0 to 1.
  double fraction() const { return clamp01(owed_); }

 private:
  double owed_ = 0;
};

}  // namespace chicane
