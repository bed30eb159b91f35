#pragma once

#include <vector>

#include "core/course/course.h"

namespace chicane {

/// A table's rows for the other direction, with as many segments and without checkpoints. Not every easing can be
/// turned round, so `tableMatching` has to mend them.
std::vector<Row> reversedRows(const Course& course);

}  // namespace chicane
