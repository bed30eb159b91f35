#pragma once

#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/drive/motion/ground.h"

namespace chicane {

/// The offsets between which a car's middle may be.
struct Room {
  double left = 0;
  double right = 0;

  bool holds(double offset) const { return offset >= left && offset <= right; }
  /// With each side moved in, at most to the middle.
  Room narrowed(double margin) const {
    const double inset = std::min(margin, (right - left) / 2);
    return {left + inset, std::max(left + inset, right - inset)};
  }
};

/// The best way past all that lies on the road. Each list of rooms has one for each sample of the centre line.
struct Corridor {
  /// Clear of obstacles, and on the road unless that is blocked.
  std::vector<Room> clear;
  /// The part of that with the quickest surface.
  std::vector<Room> quick;
  /// From a jump to the end of the obstacle that only it gets a car over.
  std::vector<Span> leaps;
  /// Where each piece of road with no way at all begins.
  std::vector<double> blocks;
};

/// Whether anything but the road's own edges is in a car's way.
bool needsCorridor(const Track& track);

/// Where there is a choice of sides, it prefers that of `wanted`, an offset for each sample. The track must have a
/// road. If it is cancelled, the result is of no use.
Corridor findCorridor(const Track& track, std::span<const double> wanted, const Progress* progress = nullptr);

}  // namespace chicane
