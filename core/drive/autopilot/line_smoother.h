#pragma once

#include <span>
#include <vector>

#include "core/drive/autopilot/corridor.h"

namespace chicane {

/// The smoothest line near `wanted` that keeps to the corridor: strictly to its clear part, and to its quick part where
/// that takes no sharp swerve. There is an offset for each sample.
std::vector<double> smoothLineIn(const Corridor& corridor, std::span<const double> wanted, const Track& track,
                                 const Progress* progress);

}  // namespace chicane
