#pragma once

#include <span>
#include <string>

#include "core/base/files.h"
#include "core/course/course.h"
#include "core/course/game.h"
#include "core/io/json.h"

namespace chicane::cli {

/// As an output path, this means standard output.
inline constexpr std::string_view standardOutput = "-";

/// To standard error, so that standard output holds only the result.
void printNote(const Message& message);
void printNotes(const Notes& messages);

Course openCourse(const std::string& path);

/// A course that a command works on: one that was named, or one of a game that was.
struct CourseFile {
  std::string path;
  /// Null for a course that was named itself.
  std::shared_ptr<const Game> game{};
  std::string gameFile{};

  Course open() const;
};

std::shared_ptr<const Game> openGame(const std::string& path);
/// The file itself, or the courses of a game, none of which is read yet.
std::vector<CourseFile> coursesIn(const std::string& path);

/// The ids of the branches with these names. Refuses a name that no branch has, or that two have.
IdSet branchesNamed(const Course& course, const std::vector<std::string>& names);
void writeOutput(const std::string& path, std::string_view bytes);
void printJson(const Json& value);
/// In milliseconds.
Json roundedTimes(std::span<const double> times);
/// Refuses if anything that was printed has not arrived.
void flushOutput();
void writeCourse(const Course& course, const std::string& path);

}  // namespace chicane::cli
