#include "core/base/binary_angle.h"

namespace chicane {

const std::array<double, sineSteps>& sineTable() {
  static const auto table = [] {
    std::array<double, sineSteps> sines{};
    for (int i = 0; i < sineSteps; ++i) sines[i] = rounded(std::sin(2 * pi * i / sineSteps), 12);
    return sines;
  }();
  return table;
}

Vec2 BinaryAngle::directionOfStep(int step) {
  constexpr int mask = sineSteps - 1;
  return {sineTable()[step & mask], sineTable()[(step + sineSteps / 4) & mask]};
}

Vec2 BinaryAngle::direction() const {
  const auto below = static_cast<int>(fine_ >> fineBits);
  const double fraction = static_cast<double>(fine_ & ((1U << fineBits) - 1)) / (1U << fineBits);
  return glm::mix(directionOfStep(below), directionOfStep(below + 1), fraction);
}

}  // namespace chicane
