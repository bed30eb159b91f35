#pragma once

#include "core/geometry/ruler.h"

namespace chicane {

// A bridge is a row of equal arches, in every view and export.

inline constexpr double bridgeRailHeight = 1.15;

inline double archLength(const Span& bridge) {
  constexpr double usualLength = 64;
  return bridge.length() / std::max(1.0, std::round(bridge.length() / usualLength));
}

inline double archHeightAt(const Span& bridge, double s) {
  const double length = archLength(bridge);
  const double share = wrapped((s - bridge.from) / length, 1.0);
  return std::min(8.0, length / 7) * 4 * share * (1 - share);
}

}  // namespace chicane
