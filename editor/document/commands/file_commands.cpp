#include "editor/document/commands/file_commands.h"

#include "core/base/strings.h"
#include "core/edit/scenery.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/storage/moved_images.h"

namespace chicane {
namespace {

Message titleOf(const OpenCourse& open) {
  const Path& path = open.storage.path();
  return path.empty() ? Message("This course"_tr) : Message::verbatim(path.filename().string());
}

bool isSample(const Application& app, const Path& path) {
  std::error_code missing;
  return std::filesystem::equivalent(folderOf(path), app.host.dataFolder / "samples", missing);
}

/// A file with the ending .json may be either.
bool isForImport(const Path& path) {
  const std::string ending = lowerCase(path.extension().string());
  if (lowerCase(path.filename().string()).ends_with(courseEnding)) return false;
  if (ending == ".json") return readFile(path).value_or("").find(courseFormat) == std::string::npos;
  return std::ranges::any_of(
      importFormats(), [&](const ImportFormat& format) { return std::ranges::count(format.endings, ending) > 0; });
}

void rememberFile(Application& app) {
  app.settings.noteRecent(app.current().storage.path());
  saveSettings(app.settings, app.host.settingsFolder);
}

void openCourseFile(Application& app, const Path& path) {
  OpenCourse& open = app.current();
  Result<CourseOnDisk> loaded = readCourseFile(path);
  if (!loaded) return app.prompts.showError(loaded.error());
  if (isSample(app, path)) {
    open.storage.attach({});
  } else {
    open.storage.attach(loaded->file);
    rememberFile(app);
  }
  open.startOn(std::move(loaded->course));
  for (const Message& note : loaded->notes) app.prompts.showError(note);
}

void writeTo(Application& app, const Path& path, const std::function<void()>& next) {
  OpenCourse& open = app.current();
  open.document.commit();
  Course course = open.course();
  const Path before = open.storage.path();
  const int imagesFound = followMovedImages(course, open.storage.pathsSoFar(), path);
  Result<> saved;
  if (!before.empty() && before != path) saved = moveTargets(course, before, path, Approvals(app.host.stateFolder));
  if (saved) saved = open.storage.save(course, path, app.host.saveFault);
  if (!saved) return app.prompts.showError("Not saved. {}"_tr(saved.error()));
  open.apply("Update paths"_tr, [&](Course& edited) { edited = course; });
  open.document.markSaved();
  open.recovery.clear();
  rememberFile(app);
  app.prompts.notices.clear();
  app.prompts.showNotice("Saved {}."_tr(titleOf(open)));
  if (imagesFound > 0)
    app.prompts.showNotice("Images that had moved with the course are now taken from its new folder."_tr);
  if (course.exportOnSave && !course.exports.empty()) repeatExports(app);
  if (next) afterSaving(app, next);
}

void reload(OpenCourse& open) {
  const Result<CourseOnDisk> loaded = readCourseFile(open.storage.path());
  const Result<Notes> taken = loaded.and_then([&](const CourseOnDisk& read) {
    return open.document.apply("Reload"_tr, [&](Course& course) {
      course = read.course;
      return IdSet{};
    });
  });
  if (!taken) {
    // What is open is now the only good copy.
    open.document.markFileLost(true);
    return open.prompts.showError("The file has changed on disk, and cannot be read. {}"_tr(taken.error()));
  }
  open.storage.attach(loaded->file);
  open.document.markSaved();
  open.prompts.notices.clear();
  open.prompts.showNotice("Reloaded {}, which changed on disk. Undo brings your version back."_tr(titleOf(open)));
  for (const Message& note : loaded->notes) open.prompts.showError(note);
}

}  // namespace

Path usualFolder(const Application& app) {
  if (!app.current().storage.path().empty()) return app.current().storage.path().parent_path();
  const std::vector<RecentFile>& recent = app.settings.recent;
  std::error_code missing;
  const Path last = recent.empty() ? Path() : Path(recent.front().path).parent_path();
  return std::filesystem::is_directory(last, missing) ? last : homeFolder();
}

std::string usualStem(const OpenCourse& open) {
  constexpr std::size_t longestName = 120;
  if (!open.storage.path().empty()) return courseStem(open.storage.path());
  std::string stem;
  for (const char letter : lowerCase(open.course().name)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += letter;
    } else if (letter != '\'' && !stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() || stem.size() > longestName ? "untitled" : stem;
}

void afterSaving(Application& app, const std::function<void()>& next) {
  if (app.exports.pending) {
    app.exports.next = [&app, next] { afterSaving(app, next); };
    return;
  }
  app.current().document.commit();
  if (!app.current().document.modified()) return next();
  app.prompts.ask({"Save your changes?"_tr,
                   {"{} has changes that are not saved."_tr(titleOf(app.current()))},
                   {{"Save"_tr, [&app, next] { save(app, next); }}, {"Don't save"_tr, next}, {"Cancel"_tr}}});
}

void newCourse(Application& app, Layout layout) {
  afterSaving(app, [&app, layout] {
    Course course;
    if (layout == Layout::points) course.route = Route::ofPoints({});
    if (layout == Layout::none) {
      course.games = {.pseudo3d = false, .topDown = false};
      course.scene = {.tileSize = 4, .blocks = 15, .groundImage = ImageRef::builtin("grass"), .drawDistance = 90};
    } else {
      addRoadsideScenery(course);
    }
    if (layout == Layout::table) {
      course.games = {.topDown = false, .scene = false};
      const std::vector<HandlingPreset> presets = handlingPresets();
      const auto modelOf = [](const HandlingPreset& preset) { return preset.handling.model; };
      course.handling = std::ranges::find(presets, HandlingModel::arcade, modelOf)->handling;
      const auto eased = [](int count, double curve) {
        return Row{.count = count, .curve = curve, .easing = Easing::easeInOut, .blend = 12};
      };
      course.route = Route::ofRows({eased(40, 0), eased(60, 2), eased(40, 0), eased(50, -2), eased(40, 0)});
      course.route.setTag(2, Tag::checkpoint);
    }
    app.current().storage.attach({});
    app.current().startOn(std::move(course));
  });
}

void openFile(Application& app, const Path& path) {
  if (!isForImport(path)) return afterSaving(app, [&app, path] { openCourseFile(app, path); });
  app.prompts.importSource = path;
  app.prompts.dialog = Dialog::importing;
}

void chooseAndOpen(Application& app) {
  app.chooseFile({"Open a course"_tr, FileUse::open, {courseEnding}, usualFolder(app), [&app](const Path& path) {
                    openFile(app, path);
                  }});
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

void openImported(Application& app, const Course& course) {
  afterSaving(app, [&app, course] {
    app.current().storage.attach({});
    app.current().startOn(course);
    app.current().document.markSavedAs(nullptr);
  });
}

void save(Application& app, const std::function<void()>& next) {
  const Path path = app.current().storage.path();
  if (path.empty()) return saveAs(app, next);
  if (!app.current().storage.changedOutside()) return writeTo(app, path, next);
  app.prompts.ask({"The file has changed on disk"_tr,
                   {"Another program has changed {} since it was opened here."_tr(titleOf(app.current())),
                    "If you overwrite it, that version is kept under File > Earlier versions."_tr},
                   {{"Save as…"_tr, [&app, next] { saveAs(app, next); }},
                    {"Overwrite"_tr, [&app, path, next] { writeTo(app, path, next); }},
                    {"Cancel"_tr}}});
}

void saveAs(Application& app, const std::function<void()>& next) {
  app.chooseFile({"Save the course"_tr,
                  FileUse::save,
                  {courseEnding},
                  usualFolder(app) / usualStem(app.current()).append(courseEnding),
                  [&app, next](const Path& path) { writeTo(app, path, next); }});
}

void restoreVersion(OpenCourse& open, const EarlierVersion& version) {
  const Result<LoadedCourse> loaded = open.storage.read(version);
  if (!loaded) return open.showEditError(loaded.error());
  open.apply("Restore a version"_tr, [&](Course& course) {
    course = loaded->course;
    return IdSet{};
  });
}

void takeOutsideChange(OpenCourse& open) {
  std::error_code missing;
  const bool wasLost = open.document.fileLost();
  open.document.markFileLost(!std::filesystem::exists(open.storage.path(), missing));
  if (wasLost && !open.document.fileLost()) open.prompts.notices.clear();
  if (!open.storage.changedOutside()) return;
  if (!open.document.modified()) return reload(open);
  open.prompts.ask({"The file has changed on disk"_tr,
                    {"Another program has changed {}, and you have changes here too."_tr(titleOf(open)),
                     "Reloading can be undone."_tr},
                    {{"Reload"_tr, [&open] { reload(open); }}, {"Keep mine"_tr}}});
}

void quit(Application& app) {
  afterSaving(app, [&app] { app.quitting = true; });
}

}  // namespace chicane
