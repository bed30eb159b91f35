#pragma once

#include "core/io/course_file.h"

namespace chicane {

// A tab holds a course, or a game in the form of one: see `courseOfGame`. These read and write either.

/// A course that names a game is left without the game's values.
Result<LoadedCourse> parseDocument(std::string_view text, const Path& path, ProgressPart progress = {});
Result<std::string> checkedDocumentText(const Course& course, const Path& path, ProgressPart progress = {});

}  // namespace chicane
