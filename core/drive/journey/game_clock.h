#pragma once

#include <map>

#include "core/course/game.h"
#include "core/drive/journey/ways_through.h"

namespace chicane {

/// How long the autopilot takes on one stage.
struct StagePace {
  /// From a standing start to each checkpoint and to the finish.
  std::vector<double> arrivals;
  StageTimes times;
};

struct GameClock {
  double limit = 0;
  /// For each stage that can be reached: the seconds that each checkpoint adds, and then those at its finish.
  std::map<std::string, std::vector<double>> bonuses;
};

/// The fewest whole seconds with which a driver arrives everywhere with `margin` left, whichever way is taken.
/// `paces` must have every stage that can be reached.
GameClock planGameClock(const Game& game, const std::map<std::string, StagePace>& paces, double slowness,
                        double margin);

}  // namespace chicane
