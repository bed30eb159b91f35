#pragma once

#include <array>
#include <cstdint>

#include "core/base/maths.h"

namespace chicane {

inline constexpr int sineSteps = 1024;

/// sin(2 pi i / 1024).
const std::array<double, sineSteps>& sineTable();

/// A heading in which a full turn is 2^32, so that it wraps by itself. Its top ten bits index the sine table.
class BinaryAngle {
 public:
  BinaryAngle() = default;
  explicit BinaryAngle(double angle)
      : fine_(static_cast<std::uint32_t>(std::llround(wrapAngle(angle) / (2 * pi) * 0x1p32))) {}

  /// In (-pi, pi].
  double angle() const { return wrapAngle(fine_ * (2 * pi / 0x1p32)); }
  std::uint32_t fine() const { return fine_; }
  /// The nearest of the table's steps.
  int step() const { return static_cast<int>((fine_ + (1U << (fineBits - 1))) >> fineBits); }
  void turn(double angle) { fine_ += BinaryAngle(angle).fine_; }

  static Vec2 directionOfStep(int step);
  /// Between the table's two nearest steps, for moving a car.
  Vec2 direction() const;

 private:
  static constexpr unsigned fineBits = 22;
  std::uint32_t fine_ = 0;
};

}  // namespace chicane
