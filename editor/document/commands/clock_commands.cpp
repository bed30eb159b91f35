#include "editor/document/commands/clock_commands.h"

#include "core/drive/autopilot/estimates.h"
#include "core/drive/journey/game_clock.h"
#include "core/edit/game/stage_links.h"
#include "core/io/game_file.h"
#include "editor/document/commands/export_commands.h"

namespace chicane {
namespace {

StagePace paceOf(const Track& track, Progress& progress) {
  const RacingLine plan = planRacingLine(track, &progress);
  if (progress.cancelled) return {};
  return {quickestArrivals(track, plan, estimateBranches(track, plan, &progress), &progress),
          timesOfStage(track, plan)};
}

/// Of every stage that can be reached.
Result<std::map<std::string, StagePace>> pacesOfStages(const std::shared_ptr<const Game>& game, const Path& gameFile,
                                                       const OpenStages& open, Progress& progress) {
  std::map<std::string, StagePace> paces;
  std::set<std::string> reached{game->stages.front().path};
  for (const int index : stagesInDrivingOrder(*game)) {
    const StageEntry& stage = game->stages[index];
    if (!reached.contains(stage.path) || progress.cancelled) continue;
    reached.insert(stage.next.begin(), stage.next.end());
    Result<LoadedCourse> loaded =
        open.contains(stage.path) ? LoadedCourse{*open.at(stage.path)} : loadStage(stage.path, game, gameFile);
    if (!loaded) return failure(loaded.error());
    const Track track(std::move(loaded->course));
    if (track.line().empty()) return failure(located(stageName(stage.path), "The course has no road to drive."_tr));
    paces[stage.path] = paceOf(track, progress);
    progress.done = static_cast<double>(paces.size()) / static_cast<double>(game->stages.size());
  }
  return paces;
}

/// One step in each stage's tab, which are undone together.
void giveStagesTheirClock(Application& app, OpenCourse& game, const GameClock& clock) {
  const std::string first = game.game()->stages.front().path;
  std::vector<OpenCourse*> tabs;
  for (const auto& [path, bonuses] : clock.bonuses) {
    OpenCourse* tab = app.tabs.find(path);
    if (tab == nullptr) {
      Result<CourseOnDisk> read = readCourseFile(path);
      if (!read) return app.prompts.showError(read.error());
      tab = &app.tabs.openBehind(std::move(read->course), read->file);
    }
    tabs.push_back(tab);
  }
  const auto editFor = [&](const OpenCourse* tab) -> Edit {
    return [&clock, isFirst = tab->storage.place() == first, path = tab->storage.place()](Course& course) {
      if (isFirst) course.timeLimit = clock.limit;
      const std::vector<double>& bonuses = clock.bonuses.at(path);
      for (int gate = 0; gate < std::ssize(bonuses); ++gate) setTimeBonus(course, gate, bonuses[gate]);
    };
  };
  std::erase_if(tabs, [&](const OpenCourse* tab) {
    Course tried = tab->course();
    return tryEdit(tried, editFor(tab)) && tried == tab->course();
  });
  const JointStep joint{tabs.empty() ? 0 : tabs.front()->document.revision(), static_cast<int>(tabs.size())};
  for (OpenCourse* const tab : tabs) {
    tab->apply("Set the clock"_tr, editFor(tab), joint);
    tab->savesWithGame = true;
  }
  app.prompts.showNotice(
      "The game starts with {} s, and each stage adds enough for the next."_tr(decimal(clock.limit)));
}

/// Null unless the course is one of a game's linked stages, or is that game.
OpenCourse* gameToTime(const Application& app) {
  const OpenCourse& open = app.current();
  OpenCourse* const game = app.tabs.gameOf(open);
  if (game == nullptr || game->game()->stages.empty()) return nullptr;
  const bool isLinked =
      !game->game()->stages.front().next.empty() && !wayToStage(*game->game(), open.storage.place()).empty();
  return open.isGame() || isLinked ? game : nullptr;
}

}  // namespace

void setClock(Application& app, const Driver& driver, double margin) {
  OpenCourse& open = app.current();
  open.document.commit();
  open.view.findingsTab = FindingsTab::race;
  if (OpenCourse* const game = gameToTime(app)) {
    const auto timeStages = [value = game->course().game.value, file = game->storage.path(),
                             stages = openStagesOf(app.tabs, open)](Progress& progress) {
      return pacesOfStages(value, file, stages, progress);
    };
    app.prompts.waiting.start("Set the clock"_tr, timeStages, [&app, game, driver, margin](const auto& paces) {
      if (!paces) return app.prompts.showError(paces.error());
      giveStagesTheirClock(app, *game, planGameClock(*game->game(), *paces, driver.slowness, margin));
    });
  } else if (open.hasRoad()) {
    const auto timeCourse = [course = open.document.sharedCourse()](Progress& progress) {
      return paceOf(Track(course), progress);
    };
    app.prompts.waiting.start("Set the clock"_tr, timeCourse, [&open, driver, margin](const StagePace& pace) {
      open.apply("Set the clock"_tr,
                 [&](Course& course) { setTimeBonuses(course, pace.arrivals, driver.slowness, margin); });
    });
  }
}

}  // namespace chicane
