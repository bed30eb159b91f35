#include "editor/document/commands/run_commands.h"

#include "core/base/strings.h"
#include "core/io/course_file.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/save_commands.h"

namespace chicane {
namespace {

/// That of the file which holds the command.
Path folderOfCommand(const OpenCourse& open) {
  const GameLink& link = open.course().game;
  const bool isGames = !link.path.empty() && !link.ownKeys.contains({"run", "command"});
  return realFolderOf(isGames ? Path(link.path) : open.storage.path());
}

/// On a game's page, the first stage.
std::string courseToRun(const OpenCourse& open) {
  if (!open.isGame()) return open.storage.place();
  const Game& game = *open.game();
  return game.stages.empty() ? "" : game.stages.front().path;
}

ShellCommand commandOf(const OpenCourse& open) {
  const std::string course = courseToRun(open);
  const Figure here = open.player();
  const Branch* const branch = findById(open.course().branches, open.cursorPlace().route);
  // In the order of `commandVariables`.
  const std::string values[] = {course,
                                stageName(course),
                                open.isGame() ? open.storage.place() : open.course().game.path,
                                decimal(open.cursor(), 2),
                                std::to_string(segmentAt(open.line(), open.cursor())),
                                decimal(here.position.x, 2),
                                decimal(here.position.y, 2),
                                decimal(here.position.z, 2),
                                decimal(compassDegrees(here.heading), 2),
                                branch != nullptr ? branch->name : ""};
  ShellCommand command{open.course().run.command, folderOfCommand(open)};
  for (std::size_t i = 0; i < std::size(values); ++i)
    command.variables[std::string(commandVariables()[i].first)] = values[i];
  return command;
}

void exportAndStart(Application& app, const OpenCourse& open) {
  afterExporting(app, open, [&app, command = commandOf(open)] {
    if (const Result<> started = app.ownGame.start(command, app.host.wake); !started)
      app.prompts.showError(started.error());
  });
}

void approveAndStart(Application& app, const OpenCourse& open, const ShellCommand& seen) {
  if (const Result<> added = Approvals(app.host.stateFolder).add(seen); !added)
    return app.prompts.showError(added.error());
  // The file may have been reloaded while the question waited.
  if (open.course().run.command == seen.text) exportAndStart(app, open);
}

/// A question can show all of it, just as it is.
bool canBeShown(std::string_view command) {
  constexpr std::size_t longest = 600;
  return command.size() <= longest && std::ranges::none_of(command, [](unsigned char letter) { return letter < ' '; });
}

void askToRun(Application& app, OpenCourse& open, const ShellCommand& command) {
  // Enter alone must never run it.
  app.prompts.ask({"Run this command?"_tr,
                   {"It came with the file, and can do all that you can do on this computer."_tr,
                    Message::verbatim(command.text), "In {}"_tr(command.folder.string())},
                   {{"Change…"_tr, [&app] { app.prompts.dialog = Dialog::gameCommand; }},
                    {"Run it"_tr, [&app, &open, command] { approveAndStart(app, open, command); }},
                    {"Cancel"_tr}}});
}

bool showErrorIfHidden(Prompts& prompts, const std::string& command) {
  if (canBeShown(command)) return false;
  prompts.showError("The command is too long to show, or has several lines. Put it in a script, and run that."_tr);
  return true;
}

void rememberExampleExports(Application& app, OpenCourse& open, const Path& folder) {
  const OpenCourse* const game = app.tabs.gameOf(open);
  std::vector<ExportTarget> targets{{"lua", "love-racer/course.lua"}, {"art", "love-racer/art"}};
  std::vector<std::string> courses{open.storage.place()};
  if (game != nullptr) {
    targets = {{.format = "lua", .path = "love-racer/stages/{name}.lua", .gameFolder = folder.string()},
               {.format = "art", .path = "love-racer/stages/{name}", .gameFolder = folder.string()}};
    courses.resize(game->game()->stages.size());
    std::ranges::transform(game->game()->stages, courses.begin(), &StageEntry::path);
  }
  for (const ExportTarget& target : targets) {
    open.apply("Remember an export"_tr, [&](Course& course) { rememberTarget(course, target); });
    // A file that is there already is asked about.
    for (const std::string& course : courses) {
      if (!exists(targetPath(target, course))) std::ignore = Approvals(app.host.stateFolder).add(target, course);
    }
  }
}

}  // namespace

std::span<const std::pair<std::string_view, Text>> commandVariables() {
  static constexpr std::pair<std::string_view, Text> variables[] = {
      {"CHICANE_COURSE", "The course's file"_tr},
      {"CHICANE_NAME", "Its name, less .course.json"_tr},
      {"CHICANE_GAME", "The game's file, if there is one"_tr},
      {"CHICANE_AT_M", "The cursor, in metres from the start"_tr},
      {"CHICANE_AT_SEGMENT", "Its segment, from 0"_tr},
      {"CHICANE_X", "Metres east of the origin."_tr},
      {"CHICANE_Y", "Metres north of the origin."_tr},
      {"CHICANE_Z", "Metres above the origin."_tr},
      {"CHICANE_HEADING", "Degrees clockwise."_tr},
      {"CHICANE_BRANCH", "The branch that it is on, if any"_tr}};
  return variables;
}

void runMyGame(Application& app) {
  OpenCourse& open = app.current();
  if (!open.gameTrouble.empty()) return app.prompts.showError(open.gameTrouble);
  if (trimmed(open.course().run.command).empty()) {
    app.prompts.dialog = Dialog::gameCommand;
    return;
  }
  saveWithItsGame(app, open, [&app, &open] {
    const ShellCommand command = commandOf(open);
    if (showErrorIfHidden(app.prompts, command.text)) return;
    Approvals(app.host.stateFolder).has(command) ? exportAndStart(app, open) : askToRun(app, open, command);
  });
}

void setCommandAndRun(Application& app, const std::string& command) {
  OpenCourse& open = app.current();
  if (showErrorIfHidden(app.prompts, command)) return;
  if (!open.apply("Set my game's command"_tr, [&](Course& course) { course.run.command = command; }) || command.empty())
    return;
  saveWithItsGame(app, open, [&app, &open, command] { approveAndStart(app, open, {command, folderOfCommand(open)}); });
}

void runExampleGame(Application& app) {
  OpenCourse& open = app.current();
  saveWithItsGame(app, open, [&app, &open] {
    const OpenCourse* const game = app.tabs.gameOf(open);
    const Path folder = realFolderOf((game != nullptr ? *game : open).storage.path());
    const Result<> copied = copyMissingFiles(app.host.dataFolder / "samples/love-racer", folder / "love-racer");
    if (!copied) return app.prompts.showError(copied.error());
    rememberExampleExports(app, open, folder);
    setCommandAndRun(app, open.course().games.pseudo3d ? "love love-racer" : "love love-racer top");
  });
}

}  // namespace chicane
