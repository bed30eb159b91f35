#pragma once

#include "core/edit/edit.h"
#include "core/edit/items.h"
#include "core/edit/road/road_map.h"
#include "core/geometry/centre_line.h"

namespace chicane {

/// From one distance along the main road to another, through these places. Drawn against the traffic, it is turned
/// round. On a lap it bypasses the shorter way round, unless its places lie along the longer.
[[nodiscard]] Result<Id> addBranch(Course& course, double from, double to, std::vector<Vec2> places);

/// Inserts a point before the one at `index`, and selects it.
EditOutcome insertBranchPoint(Course& course, Id branch, int index, Vec2 place);

void moveBranchPoints(Course& course, const IdSet& ids, const Motion& motion);

/// Branches go with all that stands on them. Where only points go, that stays on the road.
Notes deleteBranchItems(Course& course, const IdSet& ids);

/// Makes every point follow the main road, as it must on a table, where one changed row swings all the road after it.
void tieBranchPoints(Course& course);

/// For road_edit.h: ties ends and points to the edited main road. A branch that has lost both ends goes too.
Notes moveBranchEnds(Course& course, const RoadMap& map);

/// Turns each branch round, with what stands on it. `before` has their rulers from before the main road was reversed.
Notes reverseBranches(Course& course, std::span<const Ruler> before);

/// In the course's order.
std::vector<Ruler> rulersOfBranches(const Course& course);

}  // namespace chicane
