#pragma once

#include "core/io/import/outlines/outline.h"

namespace chicane {

/// Adds the way as a branch with a few points, unless that would make an error. The note says which.
Message addOutlineBranch(Course& course, const OutlineBranch& way, double tolerance);
/// A map's ways are cut at junctions, so its lap often begins at one.
Notes moveStartOutOfJunction(Course& course);

}  // namespace chicane
