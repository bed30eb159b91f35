#pragma once

#include "core/io/export/export.h"

namespace chicane {

/// A sentence, with a count, for each thing that the course has and that is not among the carried parts.
Notes leftOutNotes(const Track& track, const CourseParts& carried);

}  // namespace chicane
