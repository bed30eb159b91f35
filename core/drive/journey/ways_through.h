#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/course/game.h"
#include "core/drive/autopilot/racing_line.h"

namespace chicane {

/// What one stage does to a game's clock, for the autopilot on its main road.
struct StageTimes {
  double fromStandstill = 0;
  double rolling = 0;
  /// Through the fork after it, if it has two ways on.
  double fork = 0;
  /// Of its checkpoints together, and at its finish.
  double checkpointBonuses = 0;
  double finishBonus = 0;
  std::optional<double> timeLimit{};
};

/// The track must have a road.
StageTimes timesOfStage(const Track& track, const RacingLine& plan);

struct WayThrough {
  std::vector<std::string> stages;
  double seconds = 0;
};

struct WaysThrough {
  /// From the first stage to any end.
  WayThrough quickest;
  WayThrough slowest;
  /// The least and the most time that is left at the finish of each stage that can be reached, if there is a clock.
  std::map<std::string, Span> timeLeft;
};

/// Nothing until `times` has every stage that can be reached.
std::optional<WaysThrough> findWaysThrough(const Game& game, const std::map<std::string, StageTimes>& times);

}  // namespace chicane
