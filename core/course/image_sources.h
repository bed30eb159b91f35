#pragma once

#include <map>
#include <string>

#include "core/course/course.h"

namespace chicane {

using NewSources = std::map<std::string, std::string>;

/// Gives each picture and script that is listed its new file.
void replaceSources(Course& course, const NewSources& sources);

}  // namespace chicane
