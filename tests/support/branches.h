#pragma once

#include "tests/support/courses.h"

namespace chicane::test {

/// 1,000 m due north, with a checkpoint at 500 m. A branch leaves at 300 m, runs 40 m to the east, and joins at 700 m.
Course straightWithBypass();

/// `randomCircuit` with one to three branches, which may well have problems. For every third seed it is a table.
Course randomBranchedCourse(unsigned seed);

/// The first of those that have no error and no warning.
std::vector<Course> soundBranchedCourses(int count);

/// Adds a single object on the main road, and returns its id.
Id addObjectAt(Course& course, std::string kind, double s, double offset = 0);

}  // namespace chicane::test
