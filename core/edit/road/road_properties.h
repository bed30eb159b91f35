#pragma once

#include <vector>

#include "core/base/message.h"
#include "core/edit/road/road_map.h"

// A row's or point's properties belong to its stretch of road, and stay there when the road is cut up anew.

namespace chicane {

/// Gives each row or point of `route` the properties that the road under it has in `before`. One that was there
/// already, and runs the same way, keeps its own. Says which properties now cover other road.
Notes carryProperties(const Course& before, Route& route, const RoadMap& map);

/// The distances at which the properties change, in driving order.
std::vector<double> propertyBoundaries(const Course& course);

/// Adds those whose names are not taken.
void adoptProperties(Properties& properties, const Properties& others);

void adoptUnknownKeys(UnknownKeys& keys, const UnknownKeys& others);

}  // namespace chicane
