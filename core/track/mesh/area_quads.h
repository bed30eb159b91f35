#pragma once

#include <vector>

#include "core/track/mesh/road_quad.h"

namespace chicane {

/// Convex shapes that together are the polygon by the even-odd rule, at least where it lies in the box.
std::vector<std::array<Vec2, 4>> trapezoidsOf(std::span<const Vec2> corners, const Box& box);

/// The pattern of an area that is a pad points the way of the nearest road.
UvMap areaUvMap(const Track& track, const LaidArea& area, const Finish& finish);

/// Adds the parts of areas that cover `base`, just above it.
void drapeAreas(std::vector<RoadQuad>& quads, const Track& track, RoadQuad base);

/// The areas as they lie on the level ground within a box, cut into tiles, and the sides of those that are walls.
std::vector<RoadQuad> areaQuadsIn(const Track& track, const Box& box, double tileSize);

}  // namespace chicane
