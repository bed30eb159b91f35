#pragma once

#include "editor/document/tools/drag.h"

namespace chicane {

/// What the left button starts on the map or in the scene, with the current tool.
Drag pressIn(OpenCourse& open, const Viewport& viewport, const Pointer& pointer);
/// Moves the selection by one step of the grid, or by ten.
void nudgeSelection(OpenCourse& open, const Viewport& viewport, Vec2 direction, bool far);
/// What the mouse does where there is no handle.
Text hintFor(Tool tool, bool onMap);

/// The road under a pixel of the map, if there is one.
std::optional<double> roadUnder(const OpenCourse& open, const Viewport& viewport, Vec2 pixel);

/// On the height strip: a points course's `point` moves, and a table gets a hill or a dip from `s - reach` to
/// `s + reach`. The rest of the lap stays where it is.
Drag pressOnHeight(OpenCourse& open, const Pointer& pointer, double scale, double metresPerPixel, Id point, double s,
                   double reach);

}  // namespace chicane
