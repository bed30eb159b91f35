#pragma once

#include <functional>

#include "core/geometry/centre_line.h"

namespace chicane {

/// Where the road that was at `s` now lies.
using DistanceMap = std::function<double(double s)>;

/// Ties every place in `course` to its new rows or points, after an edit that changed them from those of `before`.
/// If no road is left, what stood beside it goes too.
void reanchor(Course& course, const CentreLine& before, const DistanceMap& moved);

/// Matches two roads by the rows or points that they share. In a closed course the result may lie beyond the lap.
DistanceMap distancesByIds(const CentreLine& before, const CentreLine& after);

/// `reanchor` for an edit that added or removed rows or points and left the others: each keeps its own stretch.
void reanchorByIds(Course& course, const CentreLine& before);

}  // namespace chicane
