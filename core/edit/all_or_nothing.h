#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// Makes an edit that may fail half way. If it does, or leaves the course past its limits, nothing changes.
Result<> allOrNothing(Course& course, const std::function<Result<>(Course&)>& edit);

}  // namespace chicane
