#include "editor/document/commands/file_commands.h"

#include "core/base/strings.h"
#include "core/edit/scenery.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/export_commands.h"

namespace chicane {
namespace {

Message titleOf(const Workspace& workspace) {
  const Path& path = workspace.storage.path();
  return path.empty() ? Message("This course"_tr) : Message::verbatim(path.filename().string());
}

bool isSample(const Workspace& workspace, const Path& path) {
  std::error_code missing;
  return std::filesystem::equivalent(folderOf(path), workspace.host.dataFolder / "samples", missing);
}

/// A file with the ending .json may be either.
bool isForImport(const Path& path) {
  const std::string ending = lowerCase(path.extension().string());
  if (lowerCase(path.filename().string()).ends_with(courseEnding)) return false;
  if (ending == ".json") return readFile(path).value_or("").find(courseFormat) == std::string::npos;
  return std::ranges::any_of(
      importFormats(), [&](const ImportFormat& format) { return std::ranges::count(format.endings, ending) > 0; });
}

void rememberFile(Workspace& workspace) {
  workspace.settings.noteRecent(workspace.storage.path());
  saveSettings(workspace.settings, workspace.host.settingsFolder);
}

void openCourseFile(Workspace& workspace, const Path& path) {
  Result<LoadedCourse> loaded = workspace.storage.open(path);
  if (!loaded) return workspace.complain(loaded.error());
  if (isSample(workspace, path)) {
    workspace.storage.attach({});
  } else {
    rememberFile(workspace);
  }
  workspace.startOn(std::move(loaded->course));
  for (const Message& note : loaded->notes) workspace.complain(note);
}

void writeTo(Workspace& workspace, const Path& path, const std::function<void()>& next) {
  workspace.document.commit();
  Course course = workspace.course();
  const Path before = workspace.storage.path();
  const Result<> saved = attempt([&] {
    if (!before.empty() && before != path)
      orRefuse(moveTargets(course, before, path, Approvals(workspace.host.stateFolder)));
    orRefuse(workspace.storage.save(course, path, workspace.host.saveFault));
  });
  if (!saved) return workspace.complain("Not saved. {}"_tr(saved.error()));
  workspace.apply("Move the export targets"_tr, [&](Course& open) { open.exports = course.exports; });
  workspace.document.markSaved();
  workspace.recovery.clear();
  rememberFile(workspace);
  workspace.notices.clear();
  workspace.tell("Saved {}."_tr(titleOf(workspace)));
  if (course.exportOnSave && !course.exports.empty()) repeatExports(workspace);
  if (next) next();
}

void reload(Workspace& workspace) {
  const Result<LoadedCourse> loaded = workspace.storage.open(Path(workspace.storage.path()));
  if (!loaded) {
    // What is open is now the only good copy.
    workspace.document.markFileLost(true);
    return workspace.complain("The file has changed on disk, and cannot be read. {}"_tr(loaded.error()));
  }
  workspace.apply("Reload"_tr, [&](Course& course) {
    course = loaded->course;
    return IdSet{};
  });
  workspace.document.markSaved();
  workspace.notices.clear();
  workspace.tell("Reloaded {}, which changed on disk. Undo brings your version back."_tr(titleOf(workspace)));
  for (const Message& note : loaded->notes) workspace.complain(note);
}

void recover(Workspace& workspace, const LostWork& work) {
  workspace.storage.attach(work.file);
  workspace.startOn(work.course);
  workspace.document.markSavedAs(nullptr);
  // The old copy goes only once the new one is safe.
  if (workspace.recovery.writeNow(workspace.document, work.file)) work.discard();
}

}  // namespace

Path usualFolder(const Workspace& workspace) {
  if (!workspace.storage.path().empty()) return workspace.storage.path().parent_path();
  const std::vector<RecentFile>& recent = workspace.settings.recent;
  std::error_code missing;
  const Path last = recent.empty() ? Path() : Path(recent.front().path).parent_path();
  return std::filesystem::is_directory(last, missing) ? last : homeFolder();
}

std::string usualStem(const Workspace& workspace) {
  constexpr std::size_t longestName = 120;
  if (!workspace.storage.path().empty()) return courseStem(workspace.storage.path());
  std::string stem;
  for (const char letter : lowerCase(workspace.course().name)) {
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

void afterSaving(Workspace& workspace, const std::function<void()>& next) {
  workspace.document.commit();
  if (!workspace.document.modified()) return next();
  workspace.ask({"Save your changes?"_tr,
                 {"{} has changes that are not saved."_tr(titleOf(workspace))},
                 {{"Save"_tr, [&workspace, next] { save(workspace, next); }}, {"Don't save"_tr, next}, {"Cancel"_tr}}});
}

void newCourse(Workspace& workspace, Layout layout) {
  afterSaving(workspace, [&workspace, layout] {
    Course course{.layout = layout};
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
      course.rows = {eased(40, 0), eased(60, 2), eased(40, 0), eased(50, -2), eased(40, 0)};
      course.rows[2].tag = Tag::checkpoint;
    }
    workspace.storage.attach({});
    workspace.startOn(std::move(course));
  });
}

void openFile(Workspace& workspace, const Path& path) {
  if (!isForImport(path)) return afterSaving(workspace, [&workspace, path] { openCourseFile(workspace, path); });
  workspace.importSource = path;
  workspace.dialog = Dialog::importing;
}

void chooseAndOpen(Workspace& workspace) {
  workspace.fileRequest = {
      "Open a course"_tr, FileUse::open, {courseEnding}, usualFolder(workspace), [&workspace](const Path& path) {
        openFile(workspace, path);
      }};
}

void chooseAndImport(Workspace& workspace) {
  std::vector<std::string_view> endings;
  for (const ImportFormat& format : importFormats())
    endings.insert(endings.end(), format.endings.begin(), format.endings.end());
  workspace.fileRequest = {"Import"_tr, FileUse::open, endings, usualFolder(workspace), [&workspace](const Path& path) {
                             workspace.importSource = path;
                             workspace.dialog = Dialog::importing;
                           }};
}

void openImported(Workspace& workspace, const Course& course) {
  afterSaving(workspace, [&workspace, course] {
    workspace.storage.attach({});
    workspace.startOn(course);
    workspace.document.markSavedAs(nullptr);
  });
}

void save(Workspace& workspace, const std::function<void()>& next) {
  const Path path = workspace.storage.path();
  if (path.empty()) return saveAs(workspace, next);
  if (!workspace.storage.changedOutside()) return writeTo(workspace, path, next);
  workspace.ask({"The file has changed on disk"_tr,
                 {"Another program has changed {} since it was opened here."_tr(titleOf(workspace)),
                  "If you overwrite it, that version is kept under File > Earlier versions."_tr},
                 {{"Save as…"_tr, [&workspace, next] { saveAs(workspace, next); }},
                  {"Overwrite"_tr, [&workspace, path, next] { writeTo(workspace, path, next); }},
                  {"Cancel"_tr}}});
}

void saveAs(Workspace& workspace, const std::function<void()>& next) {
  workspace.fileRequest = {"Save the course"_tr,
                           FileUse::save,
                           {courseEnding},
                           usualFolder(workspace) / usualStem(workspace).append(courseEnding),
                           [&workspace, next](const Path& path) { writeTo(workspace, path, next); }};
}

void restoreVersion(Workspace& workspace, const EarlierVersion& version) {
  workspace.apply("Restore a version"_tr, [&](Course& course) {
    course = orRefuse(workspace.storage.read(version)).course;
    return IdSet{};
  });
}

void takeOutsideChange(Workspace& workspace) {
  std::error_code missing;
  const bool wasLost = workspace.document.fileLost();
  workspace.document.markFileLost(!std::filesystem::exists(workspace.storage.path(), missing));
  if (wasLost && !workspace.document.fileLost()) workspace.notices.clear();
  if (!workspace.storage.changedOutside()) return;
  if (!workspace.document.modified()) return reload(workspace);
  workspace.ask({"The file has changed on disk"_tr,
                 {"Another program has changed {}, and you have changes here too."_tr(titleOf(workspace)),
                  "Reloading can be undone."_tr},
                 {{"Reload"_tr, [&workspace] { reload(workspace); }}, {"Keep mine"_tr}}});
}

void offerLostWork(Workspace& workspace) {
  const std::optional<LostWork> work = workspace.recovery.findLostWork();
  if (!work) return;
  const Message name = !work->file.path.empty()     ? Message::verbatim(work->file.path.string())
                       : !work->course.name.empty() ? Message::verbatim(work->course.name)
                                                    : Message("an untitled course"_tr);
  workspace.ask({"Recover unsaved work?"_tr,
                 {"Chicane ended before your changes to {} were saved."_tr(name)},
                 {{"Recover"_tr,
                   [&workspace, work] { afterSaving(workspace, [&workspace, work] { recover(workspace, *work); }); }},
                  {"Discard"_tr,
                   [&workspace, work] {
                     work->discard();
                     offerLostWork(workspace);
                   }},
                  {"Ask next time"_tr}}});
}

void quit(Workspace& workspace) {
  afterSaving(workspace, [&workspace] { workspace.quitting = true; });
}

}  // namespace chicane
