#include "editor/document/game/whole_game.h"

#include "core/edit/validate.h"
#include "editor/document/commands/save_commands.h"

namespace chicane {
namespace {

struct OtherCourse {
  /// Null for one that is not open.
  OpenCourse* tab = nullptr;
  FileOnDisk file;
  Course before;
  Course after{};
};

/// One that cannot be read is left out, with a note.
std::vector<OtherCourse> otherCoursesOf(const Application& app, const OpenCourse& game, Notes& notes) {
  std::vector<OtherCourse> others;
  for (OpenCourse* const tab : app.tabs.coursesOf(game)) {
    if (tab != &app.current()) others.push_back({tab, tab->storage.file(), tab->course()});
  }
  for (const StageEntry& stage : game.game()->stages) {
    if (app.tabs.find(stage.path) != nullptr) continue;
    const Result<CourseOnDisk> read = readCourseFile(stage.path);
    if (!read) notes.push_back("One stage could not follow the change. {}"_tr(read.error()));
    if (read && read->course.game.path == game.storage.place())
      others.push_back({nullptr, read->file, withGame(read->course, game.course().game.value)});
  }
  return others;
}

/// Keeps those that change.
Result<> letFollow(std::vector<OtherCourse>& others, const Follower& follower, const std::shared_ptr<const Game>& game,
                   Notes& notes) {
  for (OtherCourse& other : others) {
    const std::string name = other.file.path.name();
    other.after = other.before;
    const Result<Notes> followed = follower(other.after, game);
    if (!followed) return failure(located(name, followed.error()));
    for (const Message& note : *followed) notes.push_back(located(name, note));
    // What it did to the game's things has been done to the game already.
    followGame(other.after, game);
    if (const Result<> valid = validate(other.after, other.before); !valid)
      return failure(located(name, valid.error()));
  }
  std::erase_if(others, [&](const OtherCourse& other) { return other.after == withGame(other.before, game); });
  return {};
}

}  // namespace

bool applyToWholeGame(Application& app, Text label, const Edit& here, const Follower& elsewhere) {
  OpenCourse& open = app.current();
  const OpenCourse* const game = app.tabs.gameOf(open);
  Course changed = open.course();
  const Result<EditOutcome> outcome = here.applyTo(changed);
  if (!outcome || game == nullptr || open.game() == nullptr || *changed.game.value == *open.game())
    return open.apply(label, here);

  Notes notes = outcome->notes;
  std::vector<OtherCourse> others = otherCoursesOf(app, *game, notes);
  if (const Result<> followed = letFollow(others, elsewhere, changed.game.value, notes); !followed) {
    open.showEditError(followed.error());
    return false;
  }
  const JointStep joint{open.document.revision(), static_cast<int>(others.size()) + 1};
  if (!open.apply(
          label, [&](Course& course) { course = changed; }, joint))
    return false;
  open.savesWithGame = true;
  for (OtherCourse& other : others) {
    OpenCourse& tab = other.tab != nullptr ? *other.tab : app.tabs.openBehind(other.before, other.file);
    tab.apply(
        label, [&](Course& course) { course = other.after; }, joint);
    tab.savesWithGame = true;
  }
  if (!others.empty())
    app.prompts.showNotice(
        "Other courses changed too: {}. Each has a tab, and is saved with the game."_tr(others.size()));
  app.prompts.showWarnings(notes, open.document.revision());
  return true;
}

bool changeGameOnDisk(Application& app, OpenCourse& game, const std::function<void(Game&)>& change) {
  game.document.commit();
  Course present = game.course();
  Course saved = game.document.savedCourse() ? *game.document.savedCourse() : present;
  editGame(present, change);
  editGame(saved, change);
  Result<> written = failure("Another program has changed {} since it was opened here."_tr(game.storage.path().name()));
  if (!game.storage.changedOutside()) written = game.storage.save(saved, game.storage.path(), app.host.saveFault);
  if (!written) {
    app.prompts.showError("Not saved. {}"_tr(written.error()));
    return false;
  }
  game.document.followGame(present.game.value);
  game.document.markSavedAs(std::make_shared<const Course>(std::move(saved)));
  app.tabs.bindGames();
  return true;
}

Result<LoadedCourse> loadCourseEvenWithoutGame(const Path& path) {
  if (Result<LoadedCourse> loaded = loadCourse(path)) return loaded;
  return readFile(path).and_then([&](const std::string& text) { return parseCourse(text, path); });
}

bool changeCourseFile(Application& app, const Path& path, Text label, const Edit& edit) {
  if (OpenCourse* const tab = app.tabs.find(placeOfFile(path))) {
    const bool wasSaved = !tab->document.modified() && !tab->storage.changedOutside();
    if (!tab->apply(label, edit)) return false;
    app.tabs.bindGames();
    tab->savesWithGame = true;
    return !wasSaved || writeToFile(app, *tab, tab->storage.path());
  }
  Result<LoadedCourse> loaded = loadCourseEvenWithoutGame(path);
  const Result<Notes> notes = loaded ? tryEdit(loaded->course, edit) : failure(loaded.error());
  const Result<> saved =
      notes ? Storage(app.host.stateFolder).save(loaded->course, path, app.host.saveFault) : failure(notes.error());
  if (!saved) {
    app.prompts.showError("Not saved. {}"_tr(saved.error()));
    return false;
  }
  for (const Message& note : *notes) app.prompts.showWarnings({located(path.name(), note)});
  return true;
}

}  // namespace chicane
