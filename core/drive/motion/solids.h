#pragma once

#include <vector>

#include "core/track/track.h"

namespace chicane {

/// The most that a figure steps up, and so the lowest thing that blocks it.
inline constexpr double stepHeight = 0.5;

struct Car;

/// The solid quads around one place. They block as in 2D, at the height of whoever moves.
class Solids {
 public:
  Solids(const Track& track, Vec2 around, double reach);
  /// Also the solid things beside the car's own stretch.
  Solids(const Track& track, const Car& car, double reach);

  /// Whether a round body standing at height `z` is stopped on this way. One that is already too close may leave.
  bool block(Vec2 from, Vec2 to, double z, double radius) const;
  /// The same for a car, which may be on its way up a ramp.
  bool blockCar(Vec2 from, Vec2 to, double z) const;
  /// Whether a quad stands within `radius` of a place.
  bool touch(Vec2 place, double z, double radius) const;

  /// What the quads that a car can climb do to it on a straight way.
  struct Ride {
    /// The highest that it gets.
    double peak = 0;
    bool climbed = false;
    /// The height of the quad under the way's end, if there is one.
    std::optional<double> support;
  };
  Ride ride(Vec2 from, Vec2 to, double z) const;
  bool hasSlopes() const { return !slopes_.empty(); }

 private:
  std::vector<const SceneQuad*> near_;
  /// Those that can be stood on, and are neither solid nor painted on the ground.
  std::vector<const SceneQuad*> slopes_;
  std::vector<const Thing*> things_;
};

}  // namespace chicane
