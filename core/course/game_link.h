#pragma once

#include <compare>
#include <memory>
#include <set>
#include <string>

namespace chicane {

struct Game;

/// One thing that a game can share: a key of a record, as "handling" and "top_speed", or an item of a list.
struct SharedKey {
  std::string group;
  std::string name;
  auto operator<=>(const SharedKey&) const = default;
};

/// A course's tie to its game. The course holds the values that count, and this says which of them are its own.
struct GameLink {
  /// Absolute. Empty for a course without a game.
  std::string path;
  /// Null until the file has been read, and while it cannot be.
  std::shared_ptr<const Game> value;
  std::set<SharedKey> ownKeys;
  /// The course is only the game's settings, in the form that the editor works on. See `courseOfGame`.
  bool isGameItself = false;

  bool isSet() const { return !path.empty() || isGameItself; }
  bool operator==(const GameLink& other) const;
};

}  // namespace chicane
