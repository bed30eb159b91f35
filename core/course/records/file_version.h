#pragma once

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

inline constexpr int newestCourseVersion = 2;

/// The oldest version of the course file that can hold the course.
int fileVersionOf(const Course& course);

/// The designer's own keys whose names that version has taken become `own_NAME`. Says which.
Notes renameClashingKeys(Course& course);

}  // namespace chicane
