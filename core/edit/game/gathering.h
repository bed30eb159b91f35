#pragma once

#include <span>
#include <string>

#include "core/base/message.h"
#include "core/course/game.h"

namespace chicane {

/// A game without stages, with what these courses share: the value that most of them have for each key, and the
/// items that would change nothing in a course that lacks them.
Game gatherGame(std::span<const Course> courses);

/// Makes the course name the game at `path`, and keep as its own whatever it has otherwise. Says which of the game's
/// items take the place of Chicane's in it.
Notes joinGame(Course& course, const std::string& path, const std::shared_ptr<const Game>& game);
/// The course takes a copy of all that it had from its game, but for the exports.
Notes leaveGame(Course& course);

}  // namespace chicane
