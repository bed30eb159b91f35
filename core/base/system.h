#pragma once

#include <string>
#include <vector>

#include "core/base/path.h"

// The user and the running program. Each system has its own system.cpp.

namespace chicane {

Path homeFolder();
Path settingsFolder();
/// For recovery files and earlier versions of courses.
Path stateFolder();
/// Where the running program lies.
Path programFolder();
/// Samples and translations.
inline Path dataFolder() { return programFolder().parent() / "share" / "chicane"; }
/// Two letters, such as "ja".
std::string userLanguage();

/// Call it first in `main`. It returns the words after the program's name as UTF-8, with wildcards filled in, and makes
/// the standard streams carry UTF-8 and bytes unchanged.
std::vector<std::string> startProgram(int argc, char** argv);

}  // namespace chicane
