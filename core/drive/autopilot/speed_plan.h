#pragma once

#include "core/drive/autopilot/racing_line.h"

namespace chicane {

/// The speed at which the autopilot takes a steady curve of plain road.
double cornerSpeed(const Handling& handling, double curvature);

/// How a car comes to the beginning of an open road.
enum class Start : std::uint8_t { standing, rolling };

/// Gives each node of a line the speed that the car can reach there and still take what comes, and adds up the time.
/// `curvatures` are those to plan for, one for each node.
void planSpeeds(RacingLine& plan, std::span<const double> curvatures, const Track& track,
                Start start = Start::standing);

/// Lowers the speeds at the end of a line, so that the car leaves it no faster than this.
void slowDownForEnd(RacingLine& plan, const Track& track, double speed);

}  // namespace chicane
