#pragma once

#include "editor/document/tools/drag.h"

namespace chicane {

/// A press on the height strip.
struct HeightPress {
  OpenCourse& open;
  Pointer pointer;
  double metresPerPixel = 1;
  /// Pixels for each pixel of a screen at 100 %.
  double scale = 1;
};

/// The rest of the lap stays where it is.
Drag dragPointHeight(const HeightPress& press, Id point);
/// Changes the row's rise, which carries the road beyond along. With Shift, the next row takes the change back.
Drag dragRowHeight(const HeightPress& press, Id row);
/// Gives a table a hill or a dip from `s - reach` to `s + reach`. The rest of the lap stays where it is.
Drag dragHill(const HeightPress& press, double s, double reach);

}  // namespace chicane
