#include <algorithm>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/drive/journey/journey.h"
#include "core/drive/journey/ways_through.h"
#include "core/io/game_file.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

std::vector<std::string> namesOfStages(const std::vector<std::string>& paths) {
  std::vector<std::string> names;
  std::ranges::transform(paths, std::back_inserter(names), stageName);
  return names;
}

std::set<std::string> stagesNamed(const Game& game, const std::vector<std::string>& names) {
  std::vector<std::string> all;
  std::ranges::transform(game.stages, std::back_inserter(all), &StageEntry::path);
  const std::vector<std::string> known = namesOfStages(all);
  std::set<std::string> paths;
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0)
      refuse(
          "--stage {}: no stage has that name. They are called: {}."_tr(name, fmt::to_string(fmt::join(known, ", "))));
    for (const std::string& path : all) {
      if (stageName(path) == name) paths.insert(path);
    }
  }
  return paths;
}

/// The autopilot's estimate for the stages that it drove.
double estimateFor(const Game& game, const std::vector<std::string>& stages,
                   const std::map<std::string, StageTimes>& times) {
  double seconds = 0;
  for (const std::string& path : stages) {
    const StageTimes& own = times.at(path);
    seconds += path == stages.front() ? own.fromStandstill : own.rolling;
    if (path != stages.back() && game.findStage(path)->next.size() == 2) seconds += own.fork;
  }
  return seconds;
}

}  // namespace

int runGameDrive(const Arguments& arguments) {
  if (!arguments.via.empty() || arguments.laps != 1)
    refuse("--via and --laps are for one course. A game is driven once, by each stage's main road."_tr);
  const std::shared_ptr<const Game> game = openGame(arguments.input);
  if (game->stages.empty()) refuse(located(arguments.input, "The game has no stages yet."_tr));

  std::map<std::string, StageTimes> times;
  const auto load = [&](const std::string& path) {
    auto track = std::make_shared<const Track>(CourseFile{path, game, arguments.input}.open());
    if (track->line().empty()) refuse(located(path, "The course has no road to drive."_tr));
    times[path] = timesOfStage(*track, planRacingLine(*track));
    return track;
  };
  const std::string& first = game->stages.front().path;
  const std::set<std::string> via = stagesNamed(*game, arguments.stages);
  Journey journey({.game = game, .stage = first, .load = load, .via = via, .traffic = false, .racingLines = true},
                  load(first));
  driveToEnd(journey);

  const std::vector<std::string> stages = namesOfStages(journey.stages());
  for (const std::string& name : arguments.stages) {
    if (journey.finished() && std::ranges::count(stages, name) == 0)
      printNote("--stage {}: the drive did not pass it. Name the stage to take at each fork before it, too."_tr(name));
  }
  const double estimate = estimateFor(*game, journey.stages(), times);
  if (arguments.json) {
    Json result{{"finished", journey.finished()},
                {"stages", stages},
                {"lap_times_s", roundedTimes(journey.stageSeconds())},
                {"time_s", rounded(journey.seconds(), 3)},
                {"off_road_steps", journey.offRoadSteps()},
                {"estimate_s", rounded(estimate, 3)}};
    if (journey.timeLeft()) result["time_left_s"] = roundedTimes(journey.timesLeftOnArrival());
    printJson(result);
  } else {
    for (std::size_t i = 0; i < journey.stageSeconds().size(); ++i)
      fmt::print("{}: {:.2f} s\n", stages[i], journey.stageSeconds()[i]);
    fmt::print("In all, with the forks: {:.2f} s. Estimate: {:.2f} s. Steps off the road: {}.\n", journey.seconds(),
               estimate, journey.offRoadSteps());
    if (journey.timeLeft())
      fmt::print("Seconds left at each checkpoint and finish: {:.1f}\n", fmt::join(journey.timesLeftOnArrival(), ", "));
    if (!journey.finished()) fmt::print("The autopilot did not finish: it got stuck on or after {}.\n", stages.back());
  }
  return journey.finished() ? 0 : 1;
}

}  // namespace chicane::cli
