#pragma once

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// Cuts a hole of a usual size in the wall nearest to `place`, which lies on the structure or the quad `id`. A
/// structure keeps it as one of its openings, and a quad becomes a group of pieces. Returns what to select.
[[nodiscard]] Result<Id> cutOpening(Course& course, Id id, Vec3 place, OpeningKind kind);

}  // namespace chicane
