#pragma once

#include "core/render/road/road_picking.h"
#include "editor/document/tools/drag.h"

namespace chicane {

/// What the left button starts on the map or in the scene, with the current tool.
Drag pressIn(OpenCourse& open, const Viewport& viewport, const Pointer& pointer);
/// Moves the selection by one step of the grid, or by ten.
void nudgeSelection(OpenCourse& open, const Viewport& viewport, Vec2 direction, bool far);
/// What the mouse does where there is no handle.
Text hintFor(Tool tool, bool onMap);

/// The road that lies at a place in plan, or within `leeway` of it.
std::optional<RoadPlace> roadNear(const OpenCourse& open, Vec2 place, double leeway);
/// The road under a pixel of the map or the scene, if there is one.
std::optional<RoadPlace> roadUnder(const OpenCourse& open, const Viewport& viewport, Vec2 pixel);

}  // namespace chicane
