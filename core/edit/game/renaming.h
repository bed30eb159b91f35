#pragma once

#include <string>

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// What items refer to by name.
enum class NamedThing : std::uint8_t { theme, kind, surface, prefab };

/// Renames one of the designer's own themes, kinds, surfaces or prefabs, and all that refers to it. It fails for a name
/// that is empty or taken. A course that has no such thing only follows with what refers to it.
Result<> renameEverywhere(Course& course, NamedThing what, const std::string& from, const std::string& to);

}  // namespace chicane
