#pragma once

#include "core/track/track.h"

namespace chicane {

/// The road that splits after a stage with two ways on, in that stage's look. Its main road bears left and its one
/// branch right. They meet again at its end, by when the next stage has been chosen.
Course forkAfter(const Track& stage);

/// The share of a fork at which the side that the car is on counts.
inline constexpr double forkDecision = 0.4;

double lengthOfForkAfter(const Course& stage);

}  // namespace chicane
