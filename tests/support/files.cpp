#include "tests/support/files.h"

#include <cstdlib>
#include <filesystem>
#include <random>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/io/course_file.h"

namespace chicane::test {

Path sourcePath(const Path& relative) { return absolutePath(CHICANE_SOURCE_DIR) / relative; }

void skipForLackOf(const std::string& what) { FAIL("Skipped for lack of " << what); }

Path realInput(const Path& relative) {
  // Otherwise a forgotten tag would show only where the files are absent.
  if (std::getenv("CHICANE_NO_REAL_FILES") != nullptr) FAIL("A case that reads real files needs the tag [real].");
  const Path inputs = sourcePath("../shared/inputs");
  if (!exists(inputs)) skipForLackOf(inputs.string());
  return inputs / relative;
}

std::vector<Path> realFiles(const Path& folder) {
  std::vector<Path> files = must(listFolder(realInput(folder)));
  REQUIRE_FALSE(files.empty());
  return files;
}

std::vector<std::map<std::string, double>> readVectors(const std::string& name) {
  const std::string text = must(readFile(sourcePath("tests/data/vectors") / name));
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  const std::vector<std::string_view> columns = split(trimmed(lines.front()), ',');
  std::vector<std::map<std::string, double>> rows(lines.size() - 1);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<std::string_view> cells = split(lines[row + 1], ',');
    for (std::size_t i = 0; i < columns.size(); ++i)
      rows[row][std::string(columns[i])] = std::stod(std::string(cells.at(i)));
  }
  REQUIRE_FALSE(rows.empty());
  return rows;
}

Course load(const Path& path) { return must(loadCourse(path)).course; }

TempFolder::TempFolder() {
  std::random_device random;
  const std::u8string temporary = std::filesystem::temp_directory_path().u8string();
  path_ = realPath(std::string(temporary.begin(), temporary.end())) /
          fmt::format("chicane-test-{:08x}{:08x}", random(), random());
  must(makeFolders(path_));
}

TempFolder::~TempFolder() { removeFolder(path_); }

void checkReopensTheSame(const Course& course) {
  const Path path = "/a.course.json";
  const Course reopened = must(parseCourse(must(checkedCourseText(course, path)), path)).course;
  REQUIRE(withoutUnusedIds(reopened) == withoutUnusedIds(course));
}

}  // namespace chicane::test
