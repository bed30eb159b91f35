#include "core/drive/journey/game_clock.h"

#include <numeric>

namespace chicane {
namespace {

/// The seconds up to each gate from the one before.
std::vector<double> secondsBetweenGates(const StagePace& pace, bool isRolling) {
  std::vector<double> seconds(pace.arrivals.size());
  std::adjacent_difference(pace.arrivals.begin(), pace.arrivals.end(), seconds.begin());
  if (isRolling) seconds.front() = std::max(0.0, seconds.front() - (pace.times.fromStandstill - pace.times.rolling));
  return seconds;
}

}  // namespace

GameClock planGameClock(const Game& game, const std::map<std::string, StagePace>& paces, double slowness,
                        double margin) {
  const auto bonusFor = [&](double seconds, double left) {
    return std::max(0.0, std::ceil(seconds * slowness + margin - left));
  };
  const std::string& first = game.stages.front().path;
  GameClock clock{bonusFor(paces.at(first).arrivals.front(), 0)};
  std::map<std::string, double> leastOnEntry{{first, clock.limit}};
  for (const int index : stagesInDrivingOrder(game)) {
    const StageEntry& stage = game.stages[index];
    if (!leastOnEntry.contains(stage.path)) continue;
    const StagePace& pace = paces.at(stage.path);
    const double fork = stage.next.size() == 2 ? pace.times.fork : 0;
    std::vector<double> seconds = secondsBetweenGates(pace, stage.path != first);
    double longestOnward = 0;
    for (const std::string& next : stage.next)
      longestOnward = std::max(longestOnward, fork + secondsBetweenGates(paces.at(next), true).front());
    seconds.push_back(longestOnward);

    double left = leastOnEntry.at(stage.path);
    for (std::size_t gate = 0; gate + 1 < seconds.size(); ++gate) {
      left -= seconds[gate] * slowness;
      const bool endsGame = stage.next.empty() && gate + 2 == seconds.size();
      const double bonus = endsGame ? 0 : bonusFor(seconds[gate + 1], left);
      clock.bonuses[stage.path].push_back(bonus);
      left += bonus;
    }
    left -= fork * slowness;
    for (const std::string& next : stage.next) {
      double& least = leastOnEntry.try_emplace(next, left).first->second;
      least = std::min(least, left);
    }
  }
  return clock;
}

}  // namespace chicane
