#pragma once

#include <array>

#include "core/track/track.h"

namespace chicane {

/// The earth on one side of a raised road, in metres beyond the shoulder.
struct Bank {
  /// Level with the road up to here.
  double verge = 0;
  double foot = 0;
  /// How far the foot lies below the road.
  double drop = 0;

  /// How far below the road the earth is, up to the foot.
  double dropAt(double beyondShoulder) const;
};

/// What holds the road up at one station.
struct Support {
  /// Left, then right.
  std::array<Bank, 2> banks;
  bool bridge = false;
  /// Another road passes right beneath, so no pier may stand here.
  bool spansRoad = false;
};

/// Beside water or a drop, the bank is a narrow verge and a face of rock that leans out by this much.
inline constexpr double basinVerge = 0.6;
inline double steepBankRun(double height) { return std::min(0.35 * height, 30.0); }

/// Banks stop short of lower roads, and meet those of neighbouring stretches half way.
Support supportAt(const Track& track, const Station& station, const CrossSection& section);
inline Support supportAt(const Track& track, const Station& station) {
  return supportAt(track, station, track.crossSection(station));
}

}  // namespace chicane
