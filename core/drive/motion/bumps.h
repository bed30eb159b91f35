#pragma once

#include "core/drive/motion/car.h"

namespace chicane {

/// Cars meet each other as boxes that lie along the road.
inline constexpr double carLength = 4;
inline constexpr double carWidth = 1.8;

/// A car that others can bump.
struct Body {
  Car* car = nullptr;
  /// Where it was a step ago.
  Vec2 before{0};
  /// What its `s` counts along.
  const Track* road = nullptr;
};

/// Pushes apart all that overlap or have passed through each other, and shares out their speeds.
void bumpApart(std::span<const Body> bodies);

}  // namespace chicane
