#pragma once

#include <string_view>

#include "core/drive/motion/car.h"

namespace chicane {

/// A car or the walker, as the views draw it.
struct Figure {
  Vec3 position{0};
  double heading = 0;
  double s = 0;
  double offset = 0;
  std::string kind = "car";
  std::string_view motion = "straight";
  bool ghost = false;
  /// `s` and `offset` count along this route.
  Id route = 0;
  /// Turns its picture, and no camera.
  double spin = 0;
  bool onFoot = false;

  RoadPlace place() const { return {s, offset, route}; }
  bool operator==(const Figure&) const = default;
};

inline Figure standingFigure(Vec3 foot, double heading) {
  return {.position = foot, .heading = heading, .kind = "walker", .motion = "stand", .onFoot = true};
}

/// A car between two of its steps, `t` from 0 to 1.
Figure figureOf(const Car& before, const Car& after, double t, const Track& track);
/// A car that stands on the centre line.
Figure figureAt(const Track& track, double s);

}  // namespace chicane
