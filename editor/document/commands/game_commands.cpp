#include "editor/document/commands/game_commands.h"

#include <algorithm>

#include "core/assets/assets.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/course/sharing.h"
#include "core/edit/game/gathering.h"
#include "core/edit/game/stage_links.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/game_file.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/stage_commands.h"
#include "editor/document/game/whole_game.h"

namespace chicane {
namespace {

Game blankGame(Layout layout) {
  const Course course = blankCourse(layout);
  Game game = gatherGame(std::span(&course, 1));
  if (layout == Layout::points) {
    game.shared.games = {.pseudo3d = false, .scene = false};
    game.shared.handling = kartHandling();
  }
  return game;
}

/// Writes the game, and shows its page. Null, with the error shown, if it cannot.
OpenCourse* openNewGame(Application& app, Game game, const Path& file) {
  Storage storage(app.host.stateFolder);
  Result<> saved = failure("{} is open in another tab. Close that first."_tr(file.name()));
  if (app.tabs.find(placeOfFile(file)) == nullptr) saved = storage.save(courseOfGame(std::move(game)), file);
  if (!saved) {
    app.prompts.showError("Not saved. {}"_tr(saved.error()));
    return nullptr;
  }
  return openAtOnce(app, file);
}

void chooseFileForGame(Application& app, Layout layout) {
  const auto make = [&app, layout](const Path& file) {
    if (layout == Layout::points) app.settings.tilted = true;
    Game game = blankGame(layout);
    game.name = gameStem(file);
    if (OpenCourse* const page = openNewGame(app, std::move(game), file)) addNewStage(app, *page, "Stage 1", {});
  };
  app.chooseFile({"Save the new game. Its stages go beside it."_tr,
                  FileUse::save,
                  {gameEnding},
                  usualFolder(app) / std::string("my-game").append(gameEnding),
                  make});
}

bool hasTable(const Course& course) { return !course.route.rows().empty() || !course.pieces.empty(); }

Notes notesOnLaterChanges(const Snapshot& step, const Game* present) {
  const Game* const reached = step.course->game.value.get();
  if (present == nullptr || reached == nullptr || !step.gameBeyond) return {};
  std::vector<std::string> names;
  for (const SharedKey& key : keysChangedAgain(*present, *step.gameBeyond, *reached))
    names.emplace_back(split(key.name, '\n').front());
  if (names.empty()) return {};
  return {
      "Another tab has changed these since, so they stay as they are: {}."_tr(fmt::to_string(fmt::join(names, ", ")))};
}

void stepThroughHistory(Application& app, const Snapshot* (History::*next)() const, void (Document::*step)()) {
  Document& document = app.current().document;
  document.commit();
  const Snapshot* const own = (document.history().*next)();
  if (own == nullptr) return;
  const JointStep joint = own->joint;
  app.prompts.showWarnings(notesOnLaterChanges(*own, app.current().game()));
  int stepped = 0;
  for (OpenCourse* const tab : app.tabs.all()) {
    const Snapshot* const other = (tab->document.history().*next)();
    if (&tab->document != &document && (joint.id == 0 || other == nullptr || other->joint.id != joint.id)) continue;
    (tab->document.*step)();
    tab->savesWithGame |= joint.id != 0;
    ++stepped;
  }
  if (stepped < joint.courses)
    app.prompts.showWarnings(
        {"That step also changed courses that have been closed or edited since, and they stay as they are: {} in all."_tr(
            joint.courses - stepped)});
}

}  // namespace

void newGame(Application& app) {
  const auto ofLayout = [&app](Layout layout) { return [&app, layout] { chooseFileForGame(app, layout); }; };
  app.prompts.ask({"What kind of game is it?"_tr,
                   {"Pseudo-3D: stages of segments, one after another, seen from behind the car."_tr,
                    "Top-down: circuits drawn on a map, seen from above or as in Mode 7."_tr,
                    "Tile scene: places of quads and buildings, to walk in."_tr},
                   {{"Pseudo-3D"_tr, ofLayout(Layout::table)},
                    {"Top-down"_tr, ofLayout(Layout::points)},
                    {"Tile scene"_tr, ofLayout(Layout::none)},
                    {"Cancel"_tr}}});
}

void makeGameFrom(Application& app, const std::vector<Path>& courses, const Path& file, const std::string& name,
                  bool linked) {
  std::vector<Course> read;
  for (const Path& path : courses) {
    const OpenCourse* const tab = app.tabs.find(placeOfFile(path));
    Result<LoadedCourse> loaded = tab != nullptr ? LoadedCourse{tab->course()} : loadCourseEvenWithoutGame(path);
    if (!loaded) return app.prompts.showError(loaded.error());
    read.push_back(std::move(loaded->course));
  }
  Game game = gatherGame(read);
  game.name = name;
  for (const Path& path : courses) {
    if (linked && !game.stages.empty()) game.stages.back().next = {placeOfFile(path)};
    game.stages.push_back({placeOfFile(path)});
  }
  OpenCourse* const page = openNewGame(app, std::move(game), file);
  for (std::size_t i = 0; page != nullptr && i < courses.size(); ++i) makeCourseNameGame(app, *page, courses[i]);
}

void copySampleGame(Application& app, const Path& gameFile) {
  const auto copy = [&app, gameFile](const Path& folder) {
    if (const Result<> copied = copyMissingFiles(gameFile.parent(), folder); !copied)
      return app.prompts.showError(copied.error());
    openFile(app, folder / gameFile.name());
  };
  app.chooseFile(
      {"A folder for your copy of the game"_tr, FileUse::saveFolder, {}, homeFolder() / gameStem(gameFile), copy});
}

void leaveItsGame(Application& app, OpenCourse& open) {
  OpenCourse* const game = app.tabs.gameOf(open);
  if (game == nullptr) return;
  const bool isListed = game->game()->findStage(open.storage.place()) != nullptr;
  const JointStep joint{game->document.revision(), isListed ? 2 : 1};
  game->apply("Leave the game"_tr, gameEdit([&](Game& edited) { removeStage(edited, open.storage.place()); }), joint);
  open.apply(
      "Leave the game"_tr, [](Course& course) { return leaveGame(course); }, joint);
}

void removeFromGame(Application& app, OpenCourse& game, const std::string& stage) {
  OpenCourse* tab = app.tabs.find(stage);
  if (tab == nullptr) {
    const Result<CourseOnDisk> read = readCourseFile(stage);
    if (read && read->course.game.path == game.storage.place()) tab = &app.tabs.openBehind(read->course, read->file);
  }
  if (tab == nullptr || tab->game() == nullptr || app.tabs.gameOf(*tab) != &game) {
    game.apply("Remove from the game"_tr, gameEdit([&](Game& edited) { removeStage(edited, stage); }));
    return;
  }
  leaveItsGame(app, *tab);
  app.prompts.showNotice(
      "The course now stands by itself, with a copy of the game's settings. Its tab is not saved yet."_tr);
}

void changeProfile(Application& app, Text label, const Edit& edit) {
  OpenCourse& open = app.current();
  Course changed = open.course();
  if (const Result<EditOutcome> tried = edit.applyTo(changed); !tried) return open.showEditError(tried.error());
  const bool changesOwn = !changed.profile.hasUnitsOf(open.course().profile) && hasTable(open.course());
  const bool changesGame =
      open.game() != nullptr && !changed.game.value->shared.profile.hasUnitsOf(open.game()->shared.profile);
  const auto keepNumbers = [&open, label, edit] { open.apply(label, edit); };
  if (!changesOwn && !changesGame) return keepNumbers();

  const auto keepShape = [&app, label, edit, profile = changed.profile] {
    const Edit here = [&](Course& course) -> Result<Notes> {
      if (course.profile.hasUnitsOf(profile)) return Notes();
      const std::vector<OwnPiece> pieces = course.pieces;
      Result<Notes> notes = changeProfileKeepingShape(course, profile);
      // The game's pieces are in the game's units, which a course's own do not change.
      const bool unitsAreOwn =
          course.game.ownKeys.contains({"profile", "segment_m"}) || course.game.ownKeys.contains({"profile", "unit_m"});
      for (std::size_t i = 0; unitsAreOwn && i < pieces.size(); ++i) {
        if (!course.game.ownKeys.contains(keyOf(pieces[i]))) course.pieces[i] = pieces[i];
      }
      return notes;
    };
    applyToWholeGame(app, label, here.then(edit),
                     [](Course& course, const std::shared_ptr<const Game>& game) -> Result<Notes> {
                       const Profile next = withGame(course, game).profile;
                       if (course.profile.hasUnitsOf(next)) return Notes();
                       return changeProfileKeepingShape(course, next);
                     });
  };
  app.prompts.ask(
      {"Keep the shape or the numbers?"_tr,
       {changesGame
            ? "With other units, the same tables would make other roads. Your answer holds for every stage of the game."_tr
            : "With other units, the same table would make another road."_tr},
       {{"Keep the road's shape"_tr, keepShape}, {"Keep the table's numbers"_tr, keepNumbers}, {"Cancel"_tr}}});
}

void renameInGame(Application& app, NamedThing what, const std::string& from, const std::string& to) {
  const Edit here = [&](Course& course) {
    // One of Chicane's themes becomes the designer's own under its new name.
    if (what == NamedThing::theme && from != to && std::ranges::count(course.themes, from, &Theme::name) == 0)
      course.themes.push_back(Theme(themeNamed(course, from)));
    return renameEverywhere(course, what, from, to);
  };
  const auto elsewhere = [&](Course& course, const std::shared_ptr<const Game>& /*game*/) {
    return renameEverywhere(course, what, from, to).map([] { return Notes(); });
  };
  if (!applyToWholeGame(app, "Rename"_tr, here, elsewhere)) return;
  ViewState& view = app.current().view;
  if (view.libraryItem && view.libraryItem->name == from) view.libraryItem->name = to;
  if (what == NamedThing::kind && view.objectKind == from) view.objectKind = to;
}

void undo(Application& app) { stepThroughHistory(app, &History::nextUndo, &Document::undo); }

void redo(Application& app) { stepThroughHistory(app, &History::nextRedo, &Document::redo); }

}  // namespace chicane
