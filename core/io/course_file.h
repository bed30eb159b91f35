#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/course/course.h"

namespace chicane {

inline constexpr std::string_view courseFormat = "chicane-course";

struct LoadedCourse {
  Course course;
  /// Things worth telling that did not stop the reading, such as a key that looks misspelt.
  Notes notes;
};

/// Reads a course file's text. `path` is where the file lies: errors name it, and image paths start from it.
/// A course that names a game is left without the game's values: see `bindGame`.
Result<LoadedCourse> parseCourse(std::string_view text, const Path& path, ProgressPart progress = {});
/// With its game's values. It fails if the game cannot be read.
Result<LoadedCourse> loadCourse(const Path& path);
/// Gives the course its game's values, unless that would take it past a limit.
Result<> bindGame(Course& course, std::shared_ptr<const Game> game);

/// The text of the file that would lie at `path`.
std::string courseText(Course course, const Path& path);
/// The same, but fails if `loadCourse` would refuse that file, so that it never replaces a good one.
Result<std::string> checkedCourseText(const Course& course, const Path& path, ProgressPart progress = {});
Result<> saveCourse(const Course& course, const Path& path);

/// The absolute folder that a file lies in.
Path folderOf(const Path& file);
/// Where the file really lies, which is what a path that starts with ".." means to every other program.
Path realFolderOf(const Path& file);
/// The one spelling of a file's path by which games and courses name each other.
std::string placeOfFile(const Path& file);
/// A file's name without its folder, ".course.json" or other ending.
std::string courseStem(const Path& file);

}  // namespace chicane
