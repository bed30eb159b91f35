#pragma once

#include "core/render/road/road_picking.h"
#include "editor/document/tools/drag.h"

namespace chicane {

/// The Road view, as the tools see it.
struct RoadViewport {
  Shot shot;
  Vec2 size{1};
  /// Pixels for each pixel of a screen at 100 %.
  double scale = 1;
};

/// The nearest of these that shows at the pixel and can be edited, or null.
const ShownObject* objectUnder(std::span<const ShownObject> objects, Vec2 pixel);

/// What the left button starts there: placing an object, or picking one and dragging it over the ground.
Drag pressInRoadView(OpenCourse& open, Assets& assets, const RoadViewport& viewport, const Pointer& pointer);

}  // namespace chicane
