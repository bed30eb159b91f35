#include "editor/document/commands/file_commands.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/edit/look/scenery.h"
#include "core/io/game_file.h"
#include "core/io/import/import.h"
#include "core/io/import/pictures/atlas.h"
#include "editor/document/commands/library_commands.h"
#include "editor/document/commands/save_commands.h"
#include "editor/document/commands/tester_commands.h"

namespace chicane {
namespace {

bool isSample(const Application& app, const Path& path) {
  return isSameFile(folderOf(path), app.host.dataFolder / "samples");
}

/// A course may have any name.
bool isForImport(const Path& path) {
  if (lowerCase(path.name()).ends_with(courseEnding) || isGameFile(path)) return false;
  // The import says which formats it reads.
  return readFile(path).value_or(std::string(courseFormat)).find(courseFormat) == std::string::npos;
}

/// False if the file is not open.
bool showTabOf(Application& app, const Path& path) {
  OpenCourse* const open = app.tabs.find(placeOfFile(path));
  if (open == nullptr) return false;
  app.prompts.dialog = Dialog::none;
  app.tabs.show(*open);
  return true;
}

void openLoaded(Application& app, const Path& path, Result<CourseOnDisk> loaded) {
  if (!loaded) return app.prompts.showError(loaded.error());
  const bool asCopy = isSample(app, path);
  app.tabs.open(std::move(loaded->course), asCopy ? FileOnDisk() : loaded->file);
  if (!asCopy) rememberFile(app, app.current());
  for (const Message& note : loaded->notes) app.prompts.showError(note);
}

void addDroppedFiles(Application& app, std::vector<Path> pictures, const std::vector<Path>& atlases,
                     std::deque<Path> imports) {
  for (const Path& atlas : atlases) {
    // Its own picture comes with it, and is no sprite.
    std::erase_if(pictures, [&](const Path& picture) { return picture.stem() == atlas.stem(); });
    addAtlas(app, atlas);
  }
  if (!pictures.empty()) addPictures(app, pictures);
  app.prompts.importsWaiting = std::move(imports);
  askForNextImport(app);
}

void openOrImport(Application& app, const Path& path) {
  if (isRunFile(path)) return showRun(app, path);
  if (isForImport(path)) {
    app.prompts.importSource = path;
    app.prompts.dialog = Dialog::importing;
  } else if (!showTabOf(app, path)) {
    app.prompts.waiting.start(
        "Opening {}…"_tr(path.name()), [path](Progress& progress) { return readCourseFile(path, &progress); },
        [&app, path](Result<CourseOnDisk> loaded) { openLoaded(app, path, std::move(loaded)); });
  }
}

}  // namespace

Path usualFolder(const Application& app) {
  if (!app.current().storage.path().empty()) return app.current().storage.path().parent();
  const std::vector<RecentFile>& recent = app.settings.recent;
  const Path last = recent.empty() ? Path() : Path(recent.front().path).parent();
  return isFolder(last) ? last : homeFolder();
}

std::string stemFor(const std::string& name) {
  constexpr std::size_t longestName = 120;
  std::string stem;
  for (const char letter : lowerCase(name)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += letter;
    } else if (letter != '\'' && !stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (windowsForbids(stem)) stem += "-1";
  return stem.empty() || stem.size() > longestName ? "untitled" : stem;
}

std::string usualStem(const OpenCourse& open) {
  if (open.storage.path().empty()) return stemFor(open.course().name);
  return open.isGame() ? gameStem(open.storage.path()) : courseStem(open.storage.path());
}

Course blankCourse(Layout layout) {
  Course course;
  if (layout == Layout::points) course.route = Route::ofPoints({});
  if (layout == Layout::none) {
    course.games = {.pseudo3d = false, .topDown = false};
    course.scene = {.camera = SceneCameraKind::article,
                    .tileSize = 4,
                    .blocks = 15,
                    .groundImage = ImageRef::builtin("grass"),
                    .drawDistance = 90};
  } else {
    addRoadsideScenery(course);
  }
  if (layout == Layout::table) {
    course.games = {.topDown = false, .scene = false};
    const std::vector<HandlingPreset> presets = handlingPresets();
    const auto modelOf = [](const HandlingPreset& preset) { return preset.handling.model; };
    course.handling = std::ranges::find(presets, HandlingModel::arcade, modelOf)->handling;
    course.route = Route::ofRows({{.count = 200}}, false);
  }
  return course;
}

void newCourse(Application& app, Layout layout) { app.tabs.open(blankCourse(layout)); }

void openFile(Application& app, const Path& path) {
  app.prompts.waiting.afterwards([&app, path] { openOrImport(app, path); });
}

OpenCourse* openAtOnce(Application& app, const Path& path) {
  if (!showTabOf(app, path)) openLoaded(app, path, readCourseFile(path));
  return app.tabs.find(placeOfFile(path));
}

void askForNextImport(Application& app) {
  std::deque<Path>& remaining = app.prompts.importsWaiting;
  if (remaining.empty()) return;
  app.prompts.importSource = remaining.front();
  app.prompts.dialog = Dialog::importing;
  remaining.pop_front();
}

void openDropped(Application& app, const std::vector<Path>& paths) {
  std::vector<Path> pictures;
  std::vector<Path> atlases;
  std::deque<Path> imports;
  for (const Path& path : paths) {
    if (isFolder(path) || isPictureFile(path)) {
      pictures.push_back(path);
    } else if (isForImport(path) && lowerCase(path.extension()) == ".json" &&
               describesAtlas(readFile(path).value_or(""))) {
      atlases.push_back(path);
    } else if (isForImport(path) && !isRunFile(path)) {
      imports.push_back(path);
    } else {
      openFile(app, path);
    }
  }
  app.prompts.waiting.afterwards(
      [&app, pictures, atlases, imports] { addDroppedFiles(app, pictures, atlases, imports); });
}

void chooseAndOpen(Application& app) {
  app.chooseFile({"Open a course or a game"_tr,
                  FileUse::open,
                  {courseEnding, gameEnding},
                  usualFolder(app),
                  [&app](const Path& path) { openFile(app, path); }});
}

void chooseAndImport(Application& app) {
  std::vector<std::string_view> endings;
  for (const ImportFormat& format : importFormats())
    endings.insert(endings.end(), format.endings.begin(), format.endings.end());
  app.chooseFile({"Import"_tr, FileUse::open, endings, usualFolder(app), [&app](const Path& path) {
                    app.prompts.importSource = path;
                    app.prompts.dialog = Dialog::importing;
                  }});
}

void openImported(Application& app, const Course& course) { app.tabs.open(course).document.markSavedAs(nullptr); }

void closeTab(Application& app, OpenCourse& open) {
  std::vector<OpenCourse*> closing;
  if (open.isGame()) closing = app.tabs.coursesOf(open);
  closing.push_back(&open);
  afterSaving(app, closing, [&app, closing] {
    const bool closesAll = closing.size() == app.tabs.all().size();
    for (OpenCourse* const tab : closing) app.tabs.close(*tab);
    if (closesAll) app.prompts.dialog = Dialog::welcome;
  });
}

void showNeighbouringTab(Application& app, int step) {
  const std::vector<OpenCourse*> tabs = app.tabs.all();
  const auto index = static_cast<int>(std::ranges::find(tabs, &app.current()) - tabs.begin());
  app.tabs.show(*tabs[wrapped(index + step, static_cast<int>(tabs.size()))]);
}

void quit(Application& app) {
  afterSaving(app, app.tabs.all(), [&app] { app.quitting = true; });
}

}  // namespace chicane
