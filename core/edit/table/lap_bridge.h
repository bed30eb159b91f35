#pragma once

#include <vector>

#include "core/course/course.h"

namespace chicane {

/// Eased rows that lead from a table's end to its start, in plan and height, and end on the values that its first
/// row eases from. Of many ways it takes one that is short, not steep, and clear of the road. None if there is no way.
std::vector<Row> bridgeRows(const Course& course);

}  // namespace chicane
