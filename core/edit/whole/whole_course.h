#pragma once

#include "core/base/result.h"
#include "core/course/course.h"

// Edits of the whole course, in either layout.

namespace chicane {

inline constexpr Text checkpointOnStartLine = "A checkpoint would have stood on the start line, and is gone."_tr;

/// The same road, driven the other way. Gates, scenery and themes stay where they stand.
Notes reverseCourse(Course& course);
/// Swaps left and right.
void mirrorCourse(Course& course);
/// The same shape at another size. The road keeps its width.
[[nodiscard]] Result<Notes> scaleToLength(Course& course, double length);
/// Moves a closed course's start line to `s`. A points course gets a new point there if `s` is on a straight,
/// and otherwise starts at the nearest corner.
[[nodiscard]] Result<Notes> moveStart(Course& course, double s);
/// Opens a lap at its start line, or closes an open course. A table keeps every segment.
Notes setClosed(Course& course, bool closed);

/// Gives the course another profile, and its table and own pieces new numbers that keep their shapes.
[[nodiscard]] Result<Notes> changeProfileKeepingShape(Course& course, const Profile& profile);

}  // namespace chicane
