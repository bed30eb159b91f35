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
void writeOutput(const std::string& path, std::string_view bytes);
/// Refuses if anything that was printed has not arrived.
void flushOutput();
void writeCourse(const Course& course, const std::string& path);

}  // namespace chicane::cli
