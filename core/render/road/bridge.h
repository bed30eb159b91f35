#pragma once

#include "core/render/road/faces.h"

namespace chicane::pseudo3d {

/// The rails and arches of one cell.
void addBridgeTop(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell);
/// Its deck, and piers that stand at `level` metres above the camera.
void addBridgeUnderside(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, double level);

}  // namespace chicane::pseudo3d
