#pragma once

#include "core/render/road/road_picking.h"
#include "editor/document/tools/handle_drags.h"

namespace chicane {

// Zones and areas on the map.

/// Each patch's middle, and the ends and corners of a zone, rule or area that is selected alone.
std::vector<Handle> zoneHandles(const OpenCourse& open, const Viewport& viewport);
Drag::Step dragStretchEnd(const Press& press, const Handle& handle);
Drag::Step dragPatch(const Press& press, const Handle& handle);
Drag::Step dragPatchEdge(const Press& press, const Handle& handle);
/// A handle on an edge first makes a corner there.
Drag::Step dragAreaCorner(const Press& press, const Handle& handle);

/// Each click adds a corner, and one on the first corner ends the drawing.
Drag pressWithAreaTool(const Press& press);
/// Those of the area that is being drawn.
std::span<const Vec2> cornersOfDraft(const OpenCourse& open);

/// The top zone that changes what lies there, or 0.
Id zoneAt(const OpenCourse& open, const RoadPlace& place);

}  // namespace chicane
