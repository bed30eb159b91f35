#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/system.h"
#include "core/course/course.h"

namespace chicane {

inline constexpr std::string_view courseFormat = "chicane-course";

inline constexpr std::string_view courseEnding = ".course.json";

struct LoadedCourse {
  Course course;
  /// Things worth telling that did not stop the reading, such as a key that looks misspelt.
  Notes notes;
};

/// Reads a course file's text. `path` is where the file lies: errors name it, and image paths start from it.
Result<LoadedCourse> parseCourse(std::string_view text, const Path& path);
Result<LoadedCourse> loadCourse(const Path& path);

/// The text of the file that would lie at `path`.
std::string courseText(Course course, const Path& path);
/// The same, but fails if `loadCourse` would refuse that file, so that it never replaces a good one.
Result<std::string> checkedCourseText(const Course& course, const Path& path);
Result<> saveCourse(const Course& course, const Path& path);

/// The absolute folder that a file lies in.
Path folderOf(const Path& file);
/// A file's name without its folder, ".course.json" or other ending.
std::string courseStem(const Path& file);

}  // namespace chicane
