#include "editor/document/commands/browser_commands.h"

#include <set>

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/io/course_file.h"
#include "core/io/game_file.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

void addFilesOf(const Course& course, std::set<Path>& files) {
  forEachImage(course, [&](const ImageRef& image) {
    if (image.isFile()) files.insert(image.source);
  });
  for (const ExportTarget& target : course.exports)
    files.insert({target.options.script.source, target.options.tileset.source});
}

std::string chordInBrowser(std::string_view chord) {
  constexpr std::string_view kept[] = {"N", "T", "W", "L", "M", "R", "PageUp", "PageDown"};
  const std::string_view key = chord.substr(chord.rfind('+') + 1);
  const bool isDigit = key.size() == 1 && key[0] >= '0' && key[0] <= '9';
  return isDigit || std::ranges::count(kept, key) > 0 ? replaced(chord, "Ctrl+", "Alt+") : std::string(chord);
}

std::string keysInBrowser(std::string_view keys) {
  std::vector<std::string> chords;
  for (const std::string_view chord : split(keys, ' ')) {
    // The system keeps Alt+Tab.
    if (!chord.ends_with("+Tab")) chords.push_back(chordInBrowser(chord));
  }
  return fmt::to_string(fmt::join(chords, " "));
}

void chooseAndOpenFolder(Application& app) {
  app.chooseFile({"Open a folder"_tr,
                  FileUse::openFolder,
                  {courseEnding, gameEnding},
                  usualFolder(app),
                  [&app](const Path& folder) {
                    std::vector<Path> files = filesBelow(folder);
                    const bool hasGame = std::ranges::any_of(files, isGameFile);
                    std::erase_if(files, [&](const Path& file) {
                      return hasGame ? !isGameFile(file) : !lowerCase(file.name()).ends_with(courseEnding);
                    });
                    if (files.empty()) app.prompts.showError("There is no course or game in {}."_tr(folder.name()));
                    for (const Path& file : files) openFile(app, file);
                  }});
}

void chooseAmongKeptFiles(Application& app) {
  app.prompts.fileRequest = {
      "Kept in this browser"_tr, FileUse::open, {courseEnding, gameEnding}, homeFolder(), [&app](const Path& path) {
        openFile(app, path);
      }};
}

void deleteKeptFiles(Application& app) {
  std::set<Path> needed;
  for (const OpenCourse* const tab : app.tabs.all())
    std::ranges::copy(filesOfProject(app, *tab), std::inserter(needed, needed.end()));
  for (const Path& file : filesBelow(homeFolder())) {
    if (needed.contains(file)) continue;
    Path emptied = file;
    while (emptied != homeFolder() && removeFile(emptied)) emptied = emptied.parent();
  }
  removeFolder(app.host.stateFolder / "versions");
  std::erase_if(app.settings.recent, [](const RecentFile& file) { return !exists(file.path); });
}

void askToDeleteKeptFiles(Application& app) {
  // Enter alone must never delete them.
  app.prompts.ask(
      {"Delete the files that this browser keeps?"_tr,
       {"All go, with their earlier versions, except those that open tabs use. Files on your computer stay."_tr},
       {{"Show them"_tr, [&app] { chooseAmongKeptFiles(app); }},
        {"Delete"_tr, [&app] { deleteKeptFiles(app); }},
        {"Cancel"_tr}}});
}

}  // namespace

std::vector<Path> filesOfProject(const Application& app, const OpenCourse& open) {
  std::set<Path> files{open.storage.path()};
  addFilesOf(open.course(), files);
  if (const OpenCourse* const game = app.tabs.gameOf(open)) {
    files.insert(game->storage.path());
    addFilesOf(game->course(), files);
    for (const StageEntry& stage : game->game()->stages) {
      files.insert(stage.path);
      if (const Result<LoadedCourse> loaded = loadCourse(stage.path)) addFilesOf(loaded->course, files);
    }
  }
  std::erase_if(files, [](const Path& file) { return !isFile(file); });
  return {files.begin(), files.end()};
}

void warnOfAbsentFiles(Application& app) {
  const Course& course = app.current().course();
  std::set<Path> needed{course.game.path};
  addFilesOf(course, needed);
  for (const StageEntry& stage : course.game.value ? course.game.value->stages : std::vector<StageEntry>())
    needed.insert(stage.path);
  const auto absent = std::ranges::find_if(needed, [](const Path& file) { return !file.empty() && !exists(file); });
  if (absent == needed.end()) return;
  app.prompts.showWarnings(
      {"This needs {}, which a browser cannot fetch by itself. Drop the whole folder, or a zip of it."_tr(
          absent->name())});
}

void askToReplacePictures(Application& app, const std::vector<RepaintedPicture>& pictures) {
  const auto replace = [&app, pictures] {
    for (const RepaintedPicture& picture : pictures) {
      if (const Result<> moved = renameFile(picture.fresh, picture.old); !moved) app.prompts.showError(moved.error());
    }
    app.noteChangedImages();
  };
  Question question{"Replace the file?"_tr,
                    {"{} is there already."_tr(pictures.front().old.name())},
                    {{"Replace"_tr, replace}, {"Cancel"_tr}}};
  if (pictures.size() > 1) question.lines.push_back("So are {} more."_tr(pictures.size() - 1));
  app.prompts.ask(std::move(question));
}

void adaptToBrowser(std::vector<Action>& actions) {
  const std::set<std::string> impossible{"run-game", "stop-game", "game-command", "quit"};
  std::erase_if(actions, [&](const Action& action) { return impossible.contains(action.id); });
  // An action only points to its keys.
  static std::set<std::string> allKeys;
  for (Action& action : actions) action.keys = *allKeys.insert(keysInBrowser(action.keys)).first;

  const auto insertAfter = [&](std::string_view id, std::vector<Action> added) {
    for (Action& action : added) action.suitsGame = true;
    actions.insert(std::ranges::find(actions, id, &Action::id) + 1, added.begin(), added.end());
  };
  insertAfter("open", {{"open-folder", "Open a folder…"_tr, "Opens a game, or a course with its pictures."_tr, "",
                        chooseAndOpenFolder},
                       {"open-kept", "Kept in this browser…"_tr,
                        "Opens one of the files that were opened or saved here."_tr, "", chooseAmongKeptFiles}});
  insertAfter("recover", {{"delete-kept", "Delete the kept files…"_tr, "Makes room in this browser's storage."_tr, "",
                           askToDeleteKeptFiles}});
}

}  // namespace chicane
