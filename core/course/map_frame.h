#pragma once

#include "core/base/maths.h"
#include "core/course/parts.h"

namespace chicane {

/// The fixed map of a top-down game, which is the grid of every export that has one.
struct MapFrame {
  /// In metres.
  double west = 0;
  double north = 0;
  /// In cells. 0: there is no frame.
  int width = 0;
  int height = 0;
  double cell = 0.5;
  UnknownKeys unknown;

  bool isSet() const { return width > 0 && height > 0; }
  Box area() const { return {{west, north - height * cell}, {west + width * cell, north}}; }
  /// To the nearest place on the grid of its cells.
  void moveCornerTo(Vec2 corner) {
    west = rounded(std::round(corner.x / cell) * cell, 9);
    north = rounded(std::round(corner.y / cell) * cell, 9);
  }
  bool operator==(const MapFrame&) const = default;
};

}  // namespace chicane
