#include "editor/cli/console.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/edit/validate.h"
#include "core/geometry/centre_line.h"
#include "core/io/course_file.h"
#include "core/io/game_file.h"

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

Course CourseFile::open() const {
  if (!game) return openCourse(path);
  LoadedCourse loaded = orRefuse(loadStage(placeOfFile(path), game, gameFile));
  printNotes(loaded.notes);
  return std::move(loaded.course);
}

std::shared_ptr<const Game> openGame(const std::string& path) {
  LoadedGame loaded = orRefuse(loadGame(path));
  printNotes(loaded.notes);
  return std::make_shared<const Game>(std::move(loaded.game));
}

std::vector<CourseFile> coursesIn(const std::string& path) {
  if (!isGameFile(path)) return {{path}};
  const std::shared_ptr<const Game> game = openGame(path);
  if (game->stages.empty()) printNote(located(path, "The game has no stages yet."_tr));
  std::vector<CourseFile> files;
  for (const StageEntry& stage : game->stages) {
    const Path shown = Path(path).isAbsolute() ? Path(stage.path) : Path(stage.path).relativeTo(realPath("."));
    files.push_back({shown.normal().string(), game, path});
  }
  return files;
}

IdSet branchesNamed(const Course& course, const std::vector<std::string>& names) {
  std::vector<std::string> known;
  for (const Branch& branch : course.branches) known.push_back(branch.name);
  IdSet ids;
  for (const std::string& name : names) {
    if (known.empty()) refuse("--via {}: the course has no branches."_tr(name));
    const auto count = std::ranges::count(known, name);
    if (count == 0)
      refuse(
          "--via {}: no branch has that name. They are called: {}."_tr(name, fmt::to_string(fmt::join(known, ", "))));
    if (count > 1) refuse("--via {}: several branches have that name. Give each its own."_tr(name));
    ids.insert(std::ranges::find(course.branches, name, &Branch::name)->id);
  }
  return ids;
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path != standardOutput) return orRefuse(writeFile(path, bytes));
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  flushOutput();
}

void printJson(const Json& value) {
  writeOutput("-", value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

Json roundedTimes(std::span<const double> times) {
  Json list = Json::array();
  for (const double seconds : times) list.push_back(rounded(seconds, 3));
  return list;
}

void flushOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) refuse("Standard output cannot be written."_tr);
}

void writeCourse(const Course& course, const std::string& path) {
  orRefuse(validate(course));
  if (path == standardOutput) return writeOutput(path, courseText(course, path));
  if (isGameFile(path)) refuse("{} is a game's name, and a course would replace it. Choose another path."_tr(path));
  orRefuse(saveCourse(course, path));
}

}  // namespace chicane::cli
