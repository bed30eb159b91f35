#pragma once

#include "core/drive/racing_line.h"

namespace chicane {

/// The speed at which the autopilot takes a steady curve of plain road.
double cornerSpeed(const Handling& handling, double curvature);

/// Gives each node of a line the speed that the car can reach there and still take what comes, and adds up the time.
/// `curvatures` are those to plan for, one for each node.
void planSpeeds(RacingLine& plan, std::span<const double> curvatures, const Track& track);

}  // namespace chicane
