#pragma once

#include <cstdint>
#include <optional>

#include "core/track/track.h"

namespace chicane {

/// The course has no zones, areas, surfaces or branches, and its verge stops the car. So the terrain's cells tell all.
bool hasPlainGround(const Course& course);

enum class Obstacle : std::uint8_t {
  none,
  /// Stops the car.
  verge,
  /// Bounces the car.
  wall,
  /// A wall too high to jump: a cliff, or the side of a tunnel.
  rock,
  /// The car is put back.
  hazard,
};

/// The ground at one place, as a car finds it.
struct Footing {
  SurfaceId surface = SurfaceId::road;
  Obstacle obstacle = Obstacle::none;
  /// Between the road's edges, whatever the road is made of.
  bool onRoad = true;
};

Footing footingAt(const Track& track, const Station& station, double offset);

/// The place across road and shoulders nearest to `wanted` where a car can stand, with room around it if there is any.
std::optional<double> clearOffset(const Track& track, const Station& station, double wanted);
bool isClearBetween(const Track& track, const Station& station, double from, double to);

/// Whether a car on one of two stretches that share a place passes over or under the other. A flat course has no
/// heights, so there a bridge or a tunnel says so.
bool areOnTwoLevels(const Track& track, const Station& a, const Station& b);

/// How long a boost lasts after the car has left its surface, and what it multiplies top speed and acceleration by.
inline constexpr double boostSeconds = 1.5;
inline constexpr double boostedSpeed = 1.4;
inline constexpr double boostedAcceleration = 3;
inline constexpr double flightSeconds = 1;
inline constexpr double leastSpeedToJump = 3;
/// A car that is too fast for its surface slows at this many times its braking.
inline constexpr double overspeedBraking = 1.5;

/// What a surface leaves of the car's handling.
struct Traction {
  double topSpeed = 0;
  double acceleration = 0;
  /// A factor.
  double grip = 1;
};

Traction tractionOn(const Track& track, SurfaceId surface, bool boosted = false);

/// The road that a standing car needs to reach its top speed and then make its longest jump.
double runUpLength(const Handling& handling);

}  // namespace chicane
