#pragma once

#include <string>

#include "core/base/result.h"
#include "core/course/game.h"

namespace chicane {

// Edits of a game's list of stages. `validate` refuses those that make a cycle or a third way.

/// A second link makes a fork, and is its right way.
Result<> linkStages(Game& game, const std::string& from, const std::string& to);
void unlinkStages(Game& game, const std::string& from, const std::string& to);
void swapForkAfter(Game& game, const std::string& stage);
void startGameOn(Game& game, const std::string& stage);
/// With the links to it and from it.
void removeStage(Game& game, const std::string& stage);
/// For a file that has a new name.
void changeStagePath(Game& game, const std::string& from, const std::string& to);

}  // namespace chicane
