#pragma once

#include "core/check/problems.h"

// The way to apply a fix. None leaves more problems of any kind that is as severe as the one that it mends: what it
// would raise is mended too, and if that cannot be done, nothing changes.

namespace chicane {

/// The problem must have a fix, and be one of this course's.
[[nodiscard]] Result<Notes> applyFix(Course& course, const Problem& problem);

/// Mends as many problems with this code as it can, and says how many are left.
[[nodiscard]] Result<Notes> fixAll(Course& course, std::string_view code, Progress* progress = nullptr);

}  // namespace chicane
