#pragma once

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// Refuses an edit that would make a file which Chicane could not open again. It looks only at what has changed.
Result<> checkRanges(const Course& before, Course& after);

}  // namespace chicane
