#pragma once

#include <string>

#include "core/base/system.h"
#include "core/course/course.h"

namespace chicane::cli {

/// As an output path, this means standard output.
inline constexpr std::string_view standardOutput = "-";

/// To standard error, so that standard output holds only the result.
void printNote(const Message& message);
void printNotes(const Notes& messages);

Course openCourse(const std::string& path);
/// The ids of the branches with these names. Refuses a name that no branch has, or that two have.
IdSet branchesNamed(const Course& course, const std::vector<std::string>& names);
void writeOutput(const std::string& path, std::string_view bytes);
/// Refuses if anything that was printed has not arrived.
void flushOutput();
void writeCourse(const Course& course, const std::string& path);

}  // namespace chicane::cli
