#pragma once

#include "core/base/maths.h"

namespace chicane::ui {

/// Where distances along the lap lie on the timeline.
struct TimelineAxis {
  /// In pixels of the screen.
  double left = 0;
  double width = 1;
  /// The part of the lap in view, as shares of its length.
  double from = 0;
  double shown = 1;
  double length = 1;

  double xOf(double s) const { return left + (s / length - from) / shown * width; }
  double distanceAt(double x) const { return (from + (x - left) / width * shown) * length; }
  double metresPerPixel() const { return shown * length / width; }
};

}  // namespace chicane::ui
