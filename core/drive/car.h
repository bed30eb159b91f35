#pragma once

#include <vector>

#include "core/base/binary_angle.h"
#include "core/track/terrain.h"

namespace chicane {

inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// Moves toward the target by at most so much, and ends exactly on it.
inline double approach(double value, double target, double most) {
  return std::clamp(target, value - most, value + most);
}

/// What a player, a rival or a recording asks of the car.
struct Controls {
  double steer = 0;     ///< -1 left to 1 right
  double throttle = 0;  ///< 0 to 1
  double brake = 0;     ///< 0 to 1; in free handling it reverses a car that stands still
  bool operator==(const Controls&) const = default;
};

struct Car {
  Vec2 position{0};
  BinaryAngle heading;
  double speed = 0;
  /// Follows `Controls::steer` at a limited rate, so that keys steer smoothly.
  double wheel = 0;
  /// The car keeps to its own stretch of road, even where another crosses it.
  double s = 0;
  double offset = 0;
  TerrainKind surface = TerrainKind::road;
};

/// Road that a car covered without leaving its stretch. `from` plus `distance` may lie beyond either end of a lap.
struct Travel {
  double from = 0;
  double distance = 0;
};

Car carAt(const Track& track, double s, double offset = 0);

/// Moves the car by one fixed step, in the course's handling model.
Travel stepCar(Car& car, const Controls& controls, const Track& track);

/// The car at the same place beside a changed road, at the same speed and angle to it.
Car carriedOver(const Car& car, const Track& from, const Track& to);

/// The curvature of the car's path at full lock in free handling.
double sharpestCurvature(const Handling& handling, double speed);
/// How fast full lock moves the car across the road in arcade handling.
double sidewaysSpeed(const Handling& handling, double speed);

}  // namespace chicane
