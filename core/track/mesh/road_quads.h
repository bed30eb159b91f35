#pragma once

#include <vector>

#include "core/track/mesh/road_quad.h"

namespace chicane {

/// The quads of all routes whose centre line lies in the area, with its walls, banks, tunnels and cliffs, and the parts
/// of areas that lie on it. A quad that lies on another comes after it.
std::vector<RoadQuad> roadQuadsIn(const Track& track, const Box& area);
/// Also the areas on the ground, and the water and valleys.
std::vector<RoadQuad> allRoadQuads(const Track& track);

/// What a quad with `bandedLanes` is painted with.
std::vector<Band> bandsOf(const RoadQuad& quad, const Road& road, const Theme& theme);

/// The height of the nearest road or its bank, or else of the ground.
double earthHeightAt(const Track& anyRoute, Vec2 place);

/// The height at which an object stands in the scene: on the embankment if the road is raised, and on a cliff or in
/// the water if there is one.
double footingOf(const Track& anyRoute, const Placement& object);

}  // namespace chicane
