#pragma once

#include <span>
#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

/// A few rows, without ids, whose road follows that of a points course from the same start, with as many segments
/// as `line` has. A row begins at each of the segments in `cuts`, or as soon after it as an easing allows.
std::vector<Row> rowsFollowing(const Course& course, const CentreLine& line, std::span<const int> cuts);

}  // namespace chicane
