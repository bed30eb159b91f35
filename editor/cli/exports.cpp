#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/course/records/file_version.h"
#include "core/course/sharing.h"
#include "core/io/course_file.h"
#include "core/io/export/data/schema.h"
#include "core/io/export/targets.h"
#include "core/io/game_file.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

struct OpenedCourse : CourseFile {
  Course course;
};

int repeatTargets(const OpenedCourse& opened, bool approve, Assets& assets, std::set<Path>& wholeGames) {
  const Approvals approvals(stateFolder());
  if (opened.course.exports.empty()) {
    refuse(
        located(opened.path, "The course remembers no exports. Give --format and -o, and --remember to keep them."_tr));
  }
  for (const ExportTarget& target : opened.course.exports) {
    if (approve) orRefuse(approvals.add(target, opened.path));
  }
  int status = 0;
  for (const TargetOutcome& outcome :
       runTargets(Track(opened.course), assets, opened.path, approvals, nullptr, &wholeGames)) {
    printNote(outcome.message);
    printNotes(outcome.notes);
    if (outcome.state == TargetState::needsApproval) printNote("To allow it, run the command once with --approve."_tr);
    if (outcome.state != TargetState::written) status = 2;
  }
  return status;
}

/// A game that is named as such becomes one page.
ExportOptions optionsFor(const Arguments& arguments, const CourseFile& file) {
  ExportOptions options = arguments.exportOptions;
  if (!arguments.saysWholeGame) options.wholeGame = arguments.format == "html" && file.game;
  return options;
}

Path destinationFor(const Arguments& arguments, const CourseFile& file) {
  const bool isGame = file.game && holdsWholeGame(arguments.format, optionsFor(arguments, file));
  return replaced(arguments.output, "{name}", isGame ? gameStem(file.gameFile) : courseStem(file.path));
}

/// Where a game was named, the game remembers it for all its stages.
void rememberExport(OpenedCourse opened, const Arguments& arguments) {
  ExportTarget target =
      targetFor(arguments.format, optionsFor(arguments, opened), destinationFor(arguments, opened), opened.path);
  if (opened.game && opened.course.game.value == opened.game) {
    const Path pattern = placeOfFile(holdsWholeGame(target.format, target.options) ? destinationFor(arguments, opened)
                                                                                   : arguments.output);
    target.gameFolder = realFolderOf(opened.gameFile).string();
    target.path = pattern.relativeTo(target.gameFolder).string();
    Game game = *opened.game;
    rememberTarget(game.shared, target);
    if (game != *opened.game) orRefuse(saveGame(game, opened.gameFile));
  } else {
    rememberTarget(opened.course, target);
    keepInCourse(opened.course, keyOf(target));
    printNotes(renameClashingKeys(opened.course));
    orRefuse(saveCourse(opened.course, opened.path));
  }
  orRefuse(Approvals(stateFolder()).add(target, opened.path));
}

/// Every export is made before any is written, so that a refusal touches no file.
void exportAll(const Arguments& arguments, const std::vector<OpenedCourse>& courses, Assets& assets) {
  const bool piped = arguments.output == standardOutput;
  if (piped && arguments.remember) refuse("Standard output cannot be remembered as a target."_tr);
  std::vector<Export> exports;
  std::set<Path> destinations;
  for (const OpenedCourse& opened : courses) {
    const std::string& file = opened.path;
    const Path destination = destinationFor(arguments, opened);
    if (!destinations.insert(destination).second) {
      refuse("Several courses would be written to {}. Put {} in the path."_tr(destination.string(), "{name}"));
    }
    orRefuse(checkNotACourse(destination, file));
    exports.push_back(orRefuse(makeExport(Track(opened.course), assets, arguments.format, optionsFor(arguments, opened),
                                          destination, nullptr, file)
                                   .map_error([&](const Message& why) { return located(file, why); })));
    if (piped && exports.back().files.size() > 1) {
      refuse("The {} export is several files, so it cannot go to standard output."_tr(arguments.format));
    }
  }
  for (std::size_t i = 0; i < exports.size(); ++i) {
    if (piped) {
      writeOutput(arguments.output, exports[i].files[0].bytes);
    } else {
      orRefuse(writeTarget(exports[i], courses[i].path));
    }
    printNotes(exports[i].notes);
    if (arguments.remember) rememberExport(courses[i], arguments);
  }
}

}  // namespace

int runSchema(const Arguments& arguments) {
  const std::string& of = arguments.format;
  writeOutput(std::string(standardOutput), of == "course" ? courseSchema()
                                           : of == "game" ? gameSchema()
                                                          : exportSchema());
  return 0;
}

int runExport(const Arguments& arguments) {
  std::vector<OpenedCourse> courses;
  for (const std::string& input : arguments.inputs) {
    for (const CourseFile& file : coursesIn(input)) {
      courses.push_back({file, file.open()});
      if (!file.game || !holdsWholeGame(arguments.format, optionsFor(arguments, file))) continue;
      // The first stage brings the others, even if it does not name the game.
      courses.back().course.game.value = file.game;
      courses.back().course.game.path = placeOfFile(file.gameFile);
      break;
    }
  }
  Assets assets;
  if (!arguments.format.empty()) {
    exportAll(arguments, courses, assets);
    return 0;
  }
  int status = 0;
  std::set<Path> wholeGames;
  for (const OpenedCourse& opened : courses) {
    const Result<int> done = attempt([&] { return repeatTargets(opened, arguments.approve, assets, wholeGames); });
    if (!done) printNote(done.error());
    status = std::max(status, done.value_or(2));
  }
  return status;
}

}  // namespace chicane::cli
