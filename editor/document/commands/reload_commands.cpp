#include "editor/document/commands/reload_commands.h"

#include "core/base/files.h"

namespace chicane {
namespace {

/// Puts a course that was read in place of a tab's, which cannot change from a game to a course, or back.
Result<PreparedEdit> prepareReplacement(const Course& present, const Course& read, const Path& path) {
  if (read.game.isGameItself != present.game.isGameItself)
    return failure(present.game.isGameItself ? "{} is not a game."_tr(path.name())
                                             : "{} is not a course."_tr(path.name()));
  return prepareEdit(present, [&](Course& course) {
    course = read;
    return IdSet{};
  });
}

/// Those about other tabs stay.
void dropNoticesAbout(OpenCourse& open) {
  const std::string name = open.storage.path().name();
  std::erase_if(open.prompts.notices,
                [&](const Notice& notice) { return notice.text.english().find(name) != std::string::npos; });
}

/// The course on disk, as an edit of the one that is open.
struct Reloaded {
  PreparedEdit edit;
  FileOnDisk file;
  Notes notes;
};

Result<Reloaded> readAgain(const Course& present, const Path& path, Progress& progress) {
  Result<CourseOnDisk> read = readCourseFile(path, &progress);
  if (progress.cancelled) return failure("{} has changed on disk, and was not reloaded."_tr(path.name()));
  Result<PreparedEdit> edit =
      read.and_then([&](const CourseOnDisk& each) { return prepareReplacement(present, each.course, path); });
  if (!edit) return failure("The file has changed on disk, and cannot be read. {}"_tr(edit.error()));
  return Reloaded{std::move(*edit), read->file, read->notes};
}

void takeReloaded(OpenCourse& open, const Result<Reloaded>& reloaded) {
  if (!reloaded) {
    // No file holds what is open any more.
    open.document.markFileLost(true);
    return open.prompts.showError(reloaded.error());
  }
  open.document.take("Reload"_tr, reloaded->edit);
  open.storage.attach(reloaded->file);
  open.document.markSaved();
  dropNoticesAbout(open);
  open.prompts.showNotice("Reloaded {}, which changed on disk. Undo brings your version back."_tr(open.title()));
  for (const Message& note : reloaded->notes) open.prompts.showError(note);
}

void reload(OpenCourse& open) {
  const Path path = open.storage.path();
  open.prompts.waiting.start(
      "Reloading {}…"_tr(path.name()),
      [present = open.document.sharedCourse(), path](Progress& progress) {
        return readAgain(*present, path, progress);
      },
      [&open](const Result<Reloaded>& reloaded) { takeReloaded(open, reloaded); }, OnCancel::takeOutcome);
}

}  // namespace

void restoreVersion(OpenCourse& open, const EarlierVersion& version) {
  const auto read = [present = open.document.sharedCourse(), storage = open.storage, version](Progress&) {
    return storage.read(version).and_then(
        [&](const LoadedCourse& loaded) { return prepareReplacement(*present, loaded.course, storage.path()); });
  };
  open.prompts.waiting.start("Restore a version"_tr, read, [&open](const Result<PreparedEdit>& edit) {
    if (!edit) return open.showEditError(edit.error());
    open.document.take("Restore a version"_tr, *edit);
    open.prompts.showWarnings(edit->outcome.notes, open.document.revision());
  });
}

void takeOutsideChange(OpenCourse& open) {
  const bool wasLost = open.document.fileLost();
  open.document.markFileLost(!exists(open.storage.path()));
  if (wasLost && !open.document.fileLost()) dropNoticesAbout(open);
  if (!open.storage.changedOutside()) return;
  if (!open.document.modified()) return reload(open);
  open.prompts.ask({"The file has changed on disk"_tr,
                    {"Another program has changed {}, and you have changes here too."_tr(open.title()),
                     "Reloading can be undone."_tr},
                    {{"Reload"_tr, [&open] { reload(open); }}, {"Keep mine"_tr}}});
}

}  // namespace chicane
