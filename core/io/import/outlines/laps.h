#pragma once

#include <optional>

#include "core/geometry/fitting/trace.h"

namespace chicane {

/// One lap of an open line that goes round more than once, without the way to it or from it.
std::optional<Trace> lapWithin(const Trace& line, bool isRecorded);

}  // namespace chicane
