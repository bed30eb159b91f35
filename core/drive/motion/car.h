#pragma once

#include <vector>

#include "core/base/binary_angle.h"
#include "core/drive/motion/ground.h"
#include "core/track/ground/terrain.h"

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
  /// What lies under it, even while it flies.
  SurfaceId surface = SurfaceId::road;
  /// See `Footing::onRoad`.
  bool onRoad = true;
  /// Steps left of a boost, and of a jump.
  int boostSteps = 0;
  int flightSteps = 0;
  /// Steps left of a spin, in which the controls do nothing.
  int spinSteps = 0;
  /// How far above the road a ramp has taken it, and how fast it is rising.
  double lift = 0;
  double climb = 0;

  bool isBoosted() const { return boostSteps > 0; }
  bool isFlying() const { return flightSteps > 0; }
  /// Above the road.
  double height() const;
  /// How far it has turned in a spin. That is only for the eye: it slides on as it was going.
  double spinAngle() const;
};

/// A car meets walls and things as a circle of this radius.
inline constexpr double carRadius = 0.9;

/// Road that a car covered without leaving its stretch. `from` plus `distance` may lie beyond either end of a lap.
struct Travel {
  double from = 0;
  double distance = 0;
};

Car carAt(const Track& track, double s, double offset = 0);
/// The same, moved across the road if it could not stand there or drive off.
Car carOnClearGround(const Track& track, double s, double offset = 0);

/// Stands the car on clear road at least `metres` back. Where only a jump gets it past, it goes back for a run-up.
/// Returns how far back it went.
double putBack(Car& car, const Track& track, double metres);

/// A car in the air drives as it does on the road.
Traction tractionOf(const Car& car, const Track& track);

/// Moves the car by one fixed step, in the course's handling model.
Travel stepCar(Car& car, const Controls& controls, const Track& track);

/// The things that a car on the ground ran over on its way from one place to where it is.
std::vector<const Thing*> thingsRunOver(const Car& car, Vec2 from, const Track& track);

/// Pushes the car, unless something is in the way. Returns whether it moved.
bool shove(Car& car, const Track& track, Vec2 shift);

/// The car at the same place beside a changed road, at the same speed and angle to it.
Car carriedOver(const Car& car, const Track& from, const Track& to);
/// The same, for any place on another road.
Car carriedTo(const Car& car, const Track& from, const Track& to, double s);

// `grip` is the surface's factor.

/// The curvature of the car's path at full lock in free handling.
double sharpestCurvature(const Handling& handling, double speed, double grip);
/// How fast full lock moves the car across the road in arcade handling.
double sidewaysSpeed(const Handling& handling, double speed, double grip);
/// How fast a curve moves the car outward in arcade handling.
double outwardSpeed(const Handling& handling, double curvature, double speed, double grip);

}  // namespace chicane
