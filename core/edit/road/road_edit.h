#pragma once

#include <vector>

#include "core/base/message.h"
#include "core/edit/road/road_map.h"

// The only ways to add, remove, reorder or replace a course's rows or points. Each gives the new ones ids that the
// course has not used, ties all that stands by the road to them, and says what was lost.

namespace chicane {

/// For rows that come, go or move. Each row that stays keeps its count, and what stands on it.
Notes spliceRows(Course& course, Route table);
inline Notes spliceRows(Course& course, std::vector<Row> rows) {
  return spliceRows(course, course.route.withRows(std::move(rows)));
}

/// For points that come or go, or a lap that opens or closes. The road between two points that stay keeps what
/// stands on it.
Notes splicePoints(Course& course, Route route);

/// For the same road in other rows or points. Their properties are laid anew, over the stretches that had them.
Notes recutRoad(Course& course, Route route, const DistanceMap& moved, Direction direction = Direction::same);

/// The same, where no distance changes.
Notes recutRoad(Course& course, Route route);

}  // namespace chicane
