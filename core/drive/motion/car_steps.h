#pragma once

#include "core/drive/motion/car.h"

namespace chicane {

// What the two handling models share.

/// Half a cell, so that no wall or verge is stepped over.
inline constexpr double longestMove = terrainCell / 2;
/// How far a cell's corner can reach past the line that it stands for.
inline constexpr double cellSlack = 0.75;

struct StepResult {
  Travel travel;
  /// The car has met a hazard, and has yet to be put back.
  bool lost = false;
};

StepResult stepFree(Car& car, const Track& track);
StepResult stepArcade(Car& car, const Track& track);

/// Faces the car along the road.
void standAt(Car& car, const Station& station, double offset);
/// Keeps the car's offset and its angle to the road.
void moveBeside(Car& car, const Station& from, const Station& to);

/// Only rock is in the way of a car that flies.
Obstacle obstacleFor(const Car& car, const Footing& footing);
/// Notes what the car is over, and starts a boost or a jump.
void touchGround(Car& car, const Footing& footing, const Track& track);

}  // namespace chicane
