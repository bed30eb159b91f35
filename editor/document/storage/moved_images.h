#pragma once

#include "core/base/files.h"
#include "core/course/course.h"

namespace chicane {

/// For a course whose folder may have been moved while it was open. An image file that is gone, but lies as far from
/// `newFile` as it lay from one of `formerFiles`, is taken from there. Returns how many files were found again.
int followMovedImages(Course& course, const std::vector<Path>& formerFiles, const Path& newFile);
/// The same for a course's game, and for a game's stages.
void followMovedGame(Course& course, const std::vector<Path>& formerFiles, const Path& newFile);

}  // namespace chicane
