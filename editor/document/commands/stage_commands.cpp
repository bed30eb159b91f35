#include "editor/document/commands/stage_commands.h"

#include "core/base/strings.h"
#include "core/edit/game/gathering.h"
#include "core/edit/game/stage_links.h"
#include "core/io/export/targets.h"
#include "core/io/game_file.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/game/whole_game.h"

namespace chicane {
namespace {

Path fileForStage(const Path& folder, const std::string& name) { return folder / stemFor(name).append(courseEnding); }

bool showErrorIfTaken(Prompts& prompts, const Path& file) {
  if (!exists(file)) return false;
  prompts.showError("{} is there already."_tr(file.string()));
  return true;
}

Course blankStage(const OpenCourse& game, const std::string& name) {
  const Games& games = game.course().games;
  Course course = blankCourse(games.pseudo3d ? Layout::table : games.topDown ? Layout::points : Layout::none);
  course.name = name;
  course.game.path = game.storage.place();
  followGame(course, game.course().game.value);
  // Karts cut corners over the grass.
  if (course.route.isPoints()) course.road.offCourse = OffCourse::slows;
  if (course.route.isTable()) {
    // About as long in any units.
    constexpr double usualLength = 400;
    course.route.editRows().front().count = std::max(1, roundToInt(usualLength / course.profile.segmentMetres));
  }
  return course;
}

void listStage(Game& game, const std::string& path) {
  if (game.findStage(path) == nullptr) game.stages.push_back({path});
}

/// What this user has agreed to for a game's other stages holds for a new one.
void approveSharedExports(const Application& app, const Game& game, const Path& course, const Path& sibling) {
  const Approvals approvals(app.host.stateFolder);
  for (const ExportTarget& target : game.shared.exports) {
    if (approvals.has(target, sibling) && !exists(targetPath(target, course)))
      std::ignore = approvals.add(target, course);
  }
}

/// Of the stages that are open, or that the game's page has read.
std::map<std::string, std::string> knownTitles(Tabs& tabs, const OpenCourse& page) {
  std::map<std::string, std::string> titles;
  for (const StageEntry& stage : page.game()->stages) {
    if (const OpenCourse* const tab = tabs.find(stage.path)) {
      titles[stage.path] = tab->course().name;
    } else if (const StageCard* const card = page.board.cardOf(stage.path)) {
      titles[stage.path] = card->name;
    }
  }
  return titles;
}

}  // namespace

void addNewStage(Application& app, OpenCourse& game, const std::string& name, const std::string& after) {
  const Path file = fileForStage(game.storage.path().parent(), name);
  if (showErrorIfTaken(app.prompts, file)) return;
  if (const Result<> saved = saveCourse(blankStage(game, name), file); !saved)
    return app.prompts.showError(saved.error());
  const std::string place = placeOfFile(file);
  if (!changeGameOnDisk(app, game, [&](Game& changed) { listStage(changed, place); })) return;
  approveSharedExports(app, *game.game(), file, game.game()->stages.front().path);
  game.view.selectedStage = place;
  if (!after.empty())
    game.apply("Link stages"_tr, gameEdit([&](Game& edited) { return linkStages(edited, after, place); }));
}

void askForNewStage(Application& app, const std::string& after) {
  OpenCourse* const game = app.tabs.gameOf(app.current());
  if (game == nullptr) return;
  std::size_t number = game->game()->stages.size() + 1;
  while (exists(fileForStage(game->storage.path().parent(), fmt::format("Stage {}", number)))) ++number;
  const auto add = [&app, game, after](const std::string& name) {
    app.tabs.show(*game);
    addNewStage(app, *game, name, after);
  };
  const Message help = after.empty()
                           ? Message("It gets a file of this name beside the game."_tr)
                           : "It follows {}, and gets a file of this name beside the game."_tr(stageName(after));
  app.prompts.askForName({"New stage"_tr, help, Message::verbatim(fmt::format("Stage {}", number)), add});
}

std::string stageToFollow(const OpenCourse& open) {
  const StageEntry* const stage =
      open.game() == nullptr ? nullptr
                             : open.game()->findStage(open.isGame() ? open.view.selectedStage : open.storage.place());
  return stage != nullptr && stage->next.size() < 2 ? stage->path : "";
}

bool makeCourseNameGame(Application& app, OpenCourse& game, const Path& course) {
  return changeCourseFile(app, course, "Join the game"_tr, [&](Course& edited) {
    if (edited.game.path == game.storage.place()) return Notes();
    // The course's file is written now, and the game's changes may never be.
    Course withSavedGame = edited;
    if (const auto& saved = game.document.savedCourse())
      std::ignore = joinGame(withSavedGame, game.storage.place(), saved->game.value);
    const Course alone = edited;
    Notes notes = joinGame(edited, game.storage.place(), game.course().game.value);
    const std::set<SharedKey> changed = differingKeys(alone, edited);
    for (const SharedKey& key : withSavedGame.game.ownKeys) {
      if (!changed.contains(key)) keepInCourse(edited, key);
    }
    return notes;
  });
}

void addCourseToGame(Application& app, OpenCourse& game, const Path& course) {
  if (!makeCourseNameGame(app, game, course)) return;
  const std::string place = placeOfFile(course);
  if (changeGameOnDisk(app, game, [&](Game& changed) { listStage(changed, place); })) game.view.selectedStage = place;
}

void chooseCourseForGame(Application& app) {
  OpenCourse* const game = app.tabs.gameOf(app.current());
  if (game == nullptr) return;
  const auto add = [&app, game](const Path& path) {
    app.tabs.show(*game);
    const Result<CourseOnDisk> read = readCourseFile(path);
    if (!read) return app.prompts.showError(read.error());
    const std::string& other = read->course.game.path;
    if (other.empty() || other == game->storage.place()) return addCourseToGame(app, *game, path);
    app.prompts.ask(
        {"Take it from its game?"_tr,
         {"The course belongs to {}. It keeps its look and its car, and no longer follows that game."_tr(other)},
         {{"Take it"_tr, [&app, game, path] { addCourseToGame(app, *game, path); }}, {"Cancel"_tr}}});
  };
  app.chooseFile({"Add a course to the game"_tr, FileUse::open, {courseEnding}, usualFolder(app), add});
}

void listInItsGame(Application& app, const OpenCourse& open) {
  OpenCourse* const game = app.tabs.gameOf(open);
  if (game == nullptr || open.isGame() || game->game()->findStage(open.storage.place()) != nullptr) return;
  if (liesOutside(open.storage.path(), game->storage.path())) return;
  if (changeGameOnDisk(app, *game, [&](Game& changed) { listStage(changed, open.storage.place()); }))
    app.prompts.showNotice("The copy is a new stage of the game."_tr);
}

void renameCourse(Application& app, OpenCourse* game, const Path& course, const std::string& name) {
  const Path file = fileForStage(course.parent(), name);
  const std::string from = placeOfFile(course);
  const std::string to = placeOfFile(file);
  if (from != to) {
    if (showErrorIfTaken(app.prompts, file)) return;
    if (const Result<> renamed = renameFile(course, file); !renamed) return app.prompts.showError(renamed.error());
    if (game != nullptr && !changeGameOnDisk(app, *game, [&](Game& changed) { changeStagePath(changed, from, to); })) {
      if (const Result<> back = renameFile(file, course); !back) app.prompts.showError(back.error());
      return;
    }
    Storage(app.host.stateFolder).moveVersions(course, file);
    if (OpenCourse* const tab = app.tabs.find(from)) tab->storage.attach({file, tab->storage.file().fingerprint});
    if (game != nullptr) {
      approveSharedExports(app, *game->game(), file, course);
      if (game->view.selectedStage == from) game->view.selectedStage = to;
    }
  }
  if (changeCourseFile(app, file, "Rename"_tr, [&](Course& edited) { edited.name = name; }))
    app.prompts.showNotice("Its file is now {}."_tr(file.name()));
}

void askToRenameCourse(Application& app, const Path& course, const std::string& name) {
  OpenCourse* const game = app.tabs.gameOf(app.current());
  if (!app.current().gameTrouble.empty()) return app.prompts.showError(app.current().gameTrouble);
  app.prompts.askForName(
      {"Rename the course"_tr, "Its file is renamed too, and its game keeps the links to it."_tr,
       Message::verbatim(name.empty() ? courseStem(course) : name),
       [&app, game, course](const std::string& chosen) { renameCourse(app, game, course, chosen); }});
}

bool drivesOn(const Application& app) {
  const OpenCourse& open = app.current();
  if (open.game() == nullptr) return false;
  if (open.isGame()) return !open.game()->stages.empty();
  const StageEntry* const stage = open.game()->findStage(open.storage.place());
  // Rivals race one course.
  return stage != nullptr && !stage->next.empty() && app.settings.rivals == 0;
}

void startJourney(Application& app, PlayMode mode, const std::string& stage, const RoadPlace& start) {
  OpenCourse& open = app.current();
  const OpenCourse* const page = app.tabs.gameOf(open);
  if (page == nullptr) return;
  const std::shared_ptr<const Game> game = open.course().game.value;
  const auto load = [&tabs = app.tabs, game,
                     file = page->storage.path()](const std::string& path) -> Result<std::shared_ptr<const Track>> {
    if (const OpenCourse* const tab = tabs.find(path)) return tab->document.sharedTrack();
    return loadStage(path, game, file).map([](LoadedCourse loaded) {
      return std::make_shared<const Track>(std::move(loaded.course));
    });
  };
  const Result<std::shared_ptr<const Track>> first = load(stage);
  if (!first) return app.prompts.showError(first.error());
  if ((*first)->line().empty())
    return app.prompts.showError(located(stageName(stage), "The course has no road to drive."_tr));

  const std::vector<std::string> way = wayToStage(*game, page->view.selectedStage);
  JourneySetup setup{game, stage, start, load, {way.begin(), way.end()}, app.settings.traffic};
  setup.titles = knownTitles(app.tabs, *page);
  open.play.travel(mode, std::make_unique<Journey>(std::move(setup), *first), !open.isGame());
  open.followPlayer();
}

}  // namespace chicane
