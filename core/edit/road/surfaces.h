#pragma once

#include <string>

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

// Each takes an index into `Course::surfaces`, and leaves the other surfaces the values that they have in exports.

/// The zones, areas and pieces that use the surface follow.
void renameSurface(Course& course, std::size_t index, const std::string& name);

/// What used it gets the built-in surface that it replaced. If there is none, zones lose it and areas become dirt.
Notes removeSurface(Course& course, std::size_t index);

}  // namespace chicane
