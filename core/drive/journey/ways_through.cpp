#include "core/drive/journey/ways_through.h"

#include <algorithm>
#include <numeric>

#include "core/drive/clock.h"
#include "core/drive/journey/fork.h"

namespace chicane {
namespace {

/// How a car can come to the start of a stage, or to its finish.
struct Arrivals {
  WayThrough quickest{{}, infinity};
  WayThrough slowest{{}, -infinity};
  Span timeLeft{infinity, -infinity};

  void spend(double seconds, double bonus) {
    quickest.seconds += seconds;
    slowest.seconds += seconds;
    timeLeft = {timeLeft.from + bonus - seconds, timeLeft.to + bonus - seconds};
  }

  void include(const Arrivals& other) {
    if (other.quickest.seconds < quickest.seconds) quickest = other.quickest;
    if (other.slowest.seconds > slowest.seconds) slowest = other.slowest;
    timeLeft = {std::min(timeLeft.from, other.timeLeft.from), std::max(timeLeft.to, other.timeLeft.to)};
  }
};

}  // namespace

StageTimes timesOfStage(const Track& track, const RacingLine& plan) {
  const Course& course = track.course();
  const std::vector<double> bonuses = timeBonuses(track);
  return {.fromStandstill = arrivalTimes(track, plan).back(),
          .rolling = withRollingStart(plan, track).seconds,
          .fork = lengthOfForkAfter(course) / course.handling.topSpeed,
          .checkpointBonuses = std::reduce(bonuses.begin(), bonuses.end() - 1),
          .finishBonus = bonuses.back(),
          .timeLimit = course.timeLimit};
}

std::optional<WaysThrough> findWaysThrough(const Game& game, const std::map<std::string, StageTimes>& times) {
  if (game.stages.empty() || !times.contains(game.stages.front().path)) return std::nullopt;
  const std::optional<double> limit = times.at(game.stages.front().path).timeLimit;
  std::map<std::string, Arrivals> reached{{game.stages.front().path, {{}, {}, {limit.value_or(0), limit.value_or(0)}}}};
  Arrivals atEnds;
  WaysThrough ways;
  for (const int index : stagesInDrivingOrder(game)) {
    const StageEntry& stage = game.stages[index];
    if (!reached.contains(stage.path)) continue;
    if (!times.contains(stage.path)) return std::nullopt;
    const StageTimes& own = times.at(stage.path);
    Arrivals here = reached.at(stage.path);
    here.quickest.stages.push_back(stage.path);
    here.slowest.stages.push_back(stage.path);
    here.spend(index == 0 ? own.fromStandstill : own.rolling, own.checkpointBonuses);
    if (limit) ways.timeLeft[stage.path] = here.timeLeft;
    if (stage.next.empty()) atEnds.include(here);

    here.spend(stage.next.size() == 2 ? own.fork : 0, own.finishBonus);
    for (const std::string& next : stage.next) reached[next].include(here);
  }
  ways.quickest = atEnds.quickest;
  ways.slowest = atEnds.slowest;
  return ways;
}

}  // namespace chicane
