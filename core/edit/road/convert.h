#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

struct Conversion {
  Course course;
  /// The farthest that the road has moved, in metres, heights included.
  double deviation = 0;
  Notes notes;
};

inline Layout otherLayout(const Route& route) { return route.isTable() ? Layout::points : Layout::table; }

/// The same road in the other layout, with its heights, widths, gates, properties and scenery. A closed table with
/// a gap becomes an open course. The new rows or points have ids that the old course does not use.
/// Fails if there is no road, or if `progress` is cancelled.
Result<Conversion> convertLayout(const Course& course, Layout to, Progress* progress = nullptr);

}  // namespace chicane
