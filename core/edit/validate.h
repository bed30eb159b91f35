#pragma once

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// The one test of a course, on loading, on every edit and on saving. A course that passes can be saved and opened
/// again, and a `Track` can be made of it. Items may still lack their ids.
Result<> validate(const Course& course);

/// The same test, but quick: it skips what the course shares with one that is known to be valid.
Result<> validate(const Course& course, const Course& valid);

}  // namespace chicane
