#pragma once

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// Makes the course closed, and a table meet itself in position, heading, height and grade. A small gap is spread
/// over the existing curves; a large one is bridged by new eased rows that leave the designer's own road in place.
/// A last point that lies on the first becomes one with it.
[[nodiscard]] Result<Notes> closeLap(Course& course);

/// Makes a table end at the height and grade at which it starts, and changes no segment's curve.
Result<> closeHeight(Course& course);

}  // namespace chicane
