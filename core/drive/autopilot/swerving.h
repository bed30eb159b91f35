#pragma once

#include "core/drive/autopilot/autopilot.h"
#include "core/drive/traffic.h"

namespace chicane {

/// Steers one car round the traffic ahead of it. Call it once a step, after `Overtaking`, whose speed limit it may
/// lower. `plan` is the line that the car would otherwise follow.
void swerveRound(const Traffic& traffic, const Car& car, const Track& way, const RacingLine& plan, Detour& detour);

}  // namespace chicane
