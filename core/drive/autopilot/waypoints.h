#pragma once

#include "core/drive/autopilot/racing_line.h"

namespace chicane {

/// A few nodes of a line, by their indices, between which straight steps stay within half a metre of it, and
/// within 2 m/s of its speed and a metre of the road's width. Both ends are among them.
std::vector<int> waypointsOf(const RacingLine& plan, const CentreLine& line);

}  // namespace chicane
