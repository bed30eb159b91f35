#pragma once

#include "core/render/road/faces.h"

namespace chicane::pseudo3d {

/// What grows on the rock.
Colour turfOf(const Theme& theme);

// Each function adds the faces of one cell, or of one side of it.

void addCliff(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, Hand hand);

/// The hill over a tunnel. Where the tunnel begins, the hill's front has a hole for `portal`, in the near rib.
void addTunnelHill(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, const Box& portal);

/// From the road's edge down to the lowland, which lies at `level` metres above the camera.
void addBank(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, Hand hand, double level);

/// The ground that begins where the lowland ends, as seen from the lowland.
void addFarBank(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, Hand hand, double level);

}  // namespace chicane::pseudo3d
