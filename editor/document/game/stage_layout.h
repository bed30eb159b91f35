#pragma once

#include <vector>

#include "core/course/game.h"

namespace chicane {

/// The column and row of each stage's card. Stages run from left to right, and the left way at a fork is the upper.
/// Those without links lie below the others, `looseColumns` to a row.
std::vector<Vec2> arrangeStages(const Game& game, int looseColumns);

}  // namespace chicane
