#pragma once

#include "core/render/road/faces.h"

namespace chicane::pseudo3d {

/// The walls, ceiling and lamps of one cell.
void addTunnelInside(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell);
/// The hill over it, and the portal if the tunnel begins there.
void addTunnelOutside(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell);

}  // namespace chicane::pseudo3d
