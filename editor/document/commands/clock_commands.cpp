#include "editor/document/commands/clock_commands.h"

#include "core/drive/autopilot/estimates.h"
#include "core/drive/journey/game_clock.h"
#include "core/drive/journey/journey.h"
#include "core/edit/game/stage_links.h"
#include "core/io/game_file.h"
#include "editor/document/commands/export_commands.h"

namespace chicane {
namespace {

/// By its quickest way.
std::vector<double> arrivalsOfCourse(const Track& track, Progress& progress) {
  const RacingLine plan = planRacingLine(track, &progress);
  if (progress.cancelled) return {};
  return quickestArrivals(track, plan, estimateBranches(track, plan, &progress), &progress);
}

/// By its main road, as the page of stages counts.
StagePace paceOfStage(const Track& track, Progress& progress) {
  const RacingLine plan = planRacingLine(track, &progress);
  if (progress.cancelled) return {};
  return {arrivalTimes(track, plan), timesOfStage(track, plan)};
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
    if (paces.empty() && (isCircuit(track) || stage.next.empty()))
      return failure("These stages are not driven in one go. Open each, and set its own clock."_tr);
    paces[stage.path] = paceOfStage(track, progress);
    progress.done = static_cast<double>(paces.size()) / static_cast<double>(game->stages.size());
  }
  return paces;
}

Edit clockOfStage(const GameClock& clock, const Game& game, const std::string& path) {
  return [limit = clock.limit, bonuses = clock.bonuses.at(path),
          isFirst = path == game.stages.front().path](Course& course) {
    if (isFirst) course.timeLimit = limit;
    for (int gate = 0; gate < std::ssize(bonuses); ++gate) setTimeBonus(course, gate, bonuses[gate]);
  };
}

/// Opens those that are not open yet. It fails if one of them cannot take its part of the clock.
Result<std::vector<OpenCourse*>> stagesThatChange(Tabs& tabs, const Game& game, const GameClock& clock) {
  std::vector<OpenCourse*> changing;
  for (const auto& [path, bonuses] : clock.bonuses) {
    OpenCourse* const tab = tabs.find(path);
    const Result<CourseOnDisk> before = tab != nullptr ? CourseOnDisk{{tab->course()}, {}} : readCourseFile(path);
    if (!before) return failure(before.error());
    Course after = before->course;
    if (const Result<Notes> tried = tryEdit(after, clockOfStage(clock, game, path)); !tried)
      return failure(located(stageName(path), tried.error()));
    if (after == before->course) continue;
    changing.push_back(tab != nullptr ? tab : &tabs.openBehind(before->course, before->file));
  }
  return changing;
}

/// One step in each stage's tab, which are undone together.
void giveStagesTheirClock(Application& app, const Game& game, const GameClock& clock) {
  const Result<std::vector<OpenCourse*>> tabs = stagesThatChange(app.tabs, game, clock);
  if (!tabs) return app.prompts.showError(tabs.error());
  if (tabs->empty()) return app.prompts.showNotice("The clock is set that way already."_tr);
  const JointStep joint{tabs->front()->document.revision(), static_cast<int>(tabs->size())};
  for (OpenCourse* const tab : *tabs) {
    tab->apply("Set the clock"_tr, clockOfStage(clock, game, tab->storage.place()), joint);
    tab->savesWithGame = true;
  }
  app.prompts.showNotice(
      "The game starts with {} s. Undo in a changed stage's tab takes it back."_tr(decimal(clock.limit)));
}

/// Null unless the course is driven in one go with others of its game, or is that game.
OpenCourse* gameToTime(const Application& app) {
  const OpenCourse& open = app.current();
  OpenCourse* const game = app.tabs.gameOf(open);
  if (game == nullptr || game->game()->stages.empty()) return nullptr;
  const bool isLinked =
      !game->game()->stages.front().next.empty() && !wayToStage(*game->game(), open.storage.place()).empty();
  return open.isGame() || (isLinked && !isCircuit(open.track())) ? game : nullptr;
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
    app.prompts.waiting.start(
        "Set the clock"_tr, timeStages, [&app, value = game->course().game.value, driver, margin](const auto& paces) {
          if (!paces) return app.prompts.showError(paces.error());
          giveStagesTheirClock(app, *value, planGameClock(*value, *paces, driver.slowness, margin));
        });
  } else if (open.hasRoad()) {
    const auto timeCourse = [course = open.document.sharedCourse()](Progress& progress) {
      return arrivalsOfCourse(Track(course), progress);
    };
    app.prompts.waiting.start(
        "Set the clock"_tr, timeCourse, [&open, driver, margin](const std::vector<double>& arrivals) {
          open.apply("Set the clock"_tr,
                     [&](Course& course) { setTimeBonuses(course, arrivals, driver.slowness, margin); });
        });
  }
}

}  // namespace chicane
