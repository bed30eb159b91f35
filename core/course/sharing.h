#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/course/game.h"

namespace chicane {

// How a course and its game make up the values that count. The course wins over the game, and that over a preset.

/// Calls `visit(group, member)` for each record that is shared key by key.
template <class Visit>
void forEachSharedRecord(const Visit& visit) {
  visit("games", &Course::games);
  visit("profile", &Course::profile);
  visit("handling", &Course::handling);
  visit("frame", &Course::frame);
  visit("run", &Course::run);
}

/// The same for each list that is shared item by item.
template <class Visit>
void forEachSharedList(const Visit& visit) {
  visit("themes", &Course::themes);
  visit("sprites", &Course::sprites);
  visit("textures", &Course::textures);
  visit("surfaces", &Course::surfaces);
  visit("kinds", &Course::kinds);
  visit("pieces", &Course::pieces);
  visit("prefabs", &Course::prefabs);
  visit("exports", &Course::exports);
}

SharedKey keyOf(const Theme& theme);
SharedKey keyOf(const SpriteSheet& sheet);
SharedKey keyOf(const OwnTexture& texture);
SharedKey keyOf(const OwnSurface& surface);
SharedKey keyOf(const OwnKind& kind);
SharedKey keyOf(const OwnPiece& piece);
SharedKey keyOf(const Prefab& prefab);
SharedKey keyOf(const ExportTarget& target);

/// Null if the list has none.
template <class Items>
auto* findByKey(Items& items, const SharedKey& key) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return keyOf(item) == key; });
  return found == items.end() ? nullptr : &*found;
}

/// Takes all that is not the course's own from this game. With none, it has the defaults.
void followGame(Course& course, std::shared_ptr<const Game> game);
Course withGame(Course course, std::shared_ptr<const Game> game);

/// After an edit: what it did to values that are not the course's own is done to the game. While there is no game
/// to take them, they become the course's own.
void passChangesToGame(Course& course);

/// For what only a game has, such as its stages. The course must have its game.
void editGame(Course& course, const std::function<void(Game&)>& change);

/// The game as a course that has no road and sets nothing, so that all that edits a course edits the game.
Course courseOfGame(Game game);

/// Does to `game` what turned `from` into `to`, and keeps all else that has been done to it.
Game withSameChanges(Game game, const Game& from, const Game& to);
/// Those of the changes that `withSameChanges` leaves out, because the game has had a later one there.
std::set<SharedKey> keysChangedAgain(const Game& game, const Game& from, const Game& to);

/// The keys in which two courses differ, with the items that only one of them has.
std::set<SharedKey> differingKeys(const Course& a, const Course& b);

/// Makes a value the course's own, if the course is in a game.
void keepInCourse(Course& course, const SharedKey& key);
/// The course gives up its own value, and has the game's again.
void revertToGame(Course& course, const SharedKey& key);
/// The course's own value becomes the game's.
void shareWithGame(Course& course, const SharedKey& key);

}  // namespace chicane
