#pragma once

#include <string>

#include "core/course/game.h"
#include "core/io/course_file.h"

namespace chicane {

inline constexpr std::string_view gameFormat = "chicane-game";
inline constexpr int gameVersion = 1;

struct LoadedGame {
  Game game;
  Notes notes;
};

/// Reads none of the game's courses. `path` is where the file lies: errors name it, and paths start from it.
Result<LoadedGame> parseGame(std::string_view text, const Path& path);
Result<LoadedGame> loadGame(const Path& path);

/// The text of the file that would lie at `path`.
std::string gameText(Game game, const Path& path);
/// The same, but fails if `loadGame` would refuse that file.
Result<std::string> checkedGameText(const Game& game, const Path& path);
Result<> saveGame(const Game& game, const Path& path);

/// By its name.
bool isGameFile(const Path& path);
/// A game file's name without its folder and ".game.json".
std::string gameStem(const Path& path);

/// One of the courses of the game at `gameFile`, with these settings. One that does not name the game keeps its own,
/// with a note.
Result<LoadedCourse> loadStage(const std::string& path, const std::shared_ptr<const Game>& game, const Path& gameFile);

}  // namespace chicane
