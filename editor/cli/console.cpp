#include "editor/cli/console.h"

#include <fmt/format.h>

#include "core/edit/validate.h"
#include "core/geometry/centre_line.h"
#include "core/io/course_file.h"

namespace chicane::cli {

void printNote(const Message& message) { fmt::print(stderr, "{}\n", message.english()); }

void printNotes(const Notes& messages) {
  for (const Message& message : messages) printNote(message);
}

Course openCourse(const std::string& path) {
  LoadedCourse loaded = orRefuse(loadCourse(path));
  printNotes(loaded.notes);
  return std::move(loaded.course);
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path != standardOutput) return orRefuse(writeFile(path, bytes));
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  flushOutput();
}

void flushOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) refuse("Standard output cannot be written."_tr);
}

void writeCourse(const Course& course, const std::string& path) {
  orRefuse(validate(course));
  if (path == standardOutput) return writeOutput(path, courseText(course, path));
  orRefuse(saveCourse(course, path));
}

}  // namespace chicane::cli
