#include "core/edit/game/gathering.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/course/surfaces.h"

namespace chicane {
namespace {

/// Whether a course that lacks the item looks or drives differently once it has it.
bool changesOthers(const Theme& theme) { return std::ranges::count(artOptions, theme.name, &Option::key) > 0; }
bool changesOthers(const SpriteSheet& sheet) { return isBuiltinKind(sheet.kind) || !sheet.theme.empty(); }
bool changesOthers(const OwnSurface& /*surface*/) { return true; }
bool changesOthers(const OwnKind& /*kind*/) { return true; }
bool changesOthers(const OwnTexture& /*texture*/) { return false; }
bool changesOthers(const OwnPiece& /*piece*/) { return false; }
bool changesOthers(const Prefab& /*prefab*/) { return false; }

template <class Settings>
Settings commonestValues(std::span<const Course> courses, Settings Course::*member) {
  std::vector<Settings> all;
  for (const Course& course : courses) all.push_back(course.*member);
  std::vector<Record> records;
  records.reserve(all.size());
  for (Settings& each : all) records.push_back(recordOf(each));

  Settings commonest;
  for (const Field& field : recordOf(commonest).fields) {
    const auto votesFor = [&](const Record& one) {
      return std::ranges::count_if(records, [&](const Record& other) {
        return sameValue(one.field(field.key).value, other.field(field.key).value);
      });
    };
    copyValue(std::ranges::max_element(records, {}, votesFor)->field(field.key).value, field.value);
  }
  return commonest;
}

template <class Item>
std::vector<Item> commonItems(std::span<const Course> courses, std::vector<Item> Course::*member) {
  std::vector<Item> common;
  for (const Course& course : courses) {
    for (const Item& item : course.*member) {
      const auto hasNamesake = [&](const Course& other) { return findByKey(other.*member, keyOf(item)) != nullptr; };
      if (findByKey(common, keyOf(item)) != nullptr) continue;
      if (!changesOthers(item) || std::ranges::all_of(courses, hasNamesake)) common.push_back(item);
    }
  }
  return common;
}

/// A surface without a value takes the next that is free. The game's come first, and it may gain more.
void keepSurfaceValues(Course& course, const Course& alone) {
  const Surfaces before(alone);
  for (const OwnSurface& old : alone.surfaces) {
    const Surfaces now(course);
    const int value = before[before.find(old.name).value_or(SurfaceId::off)].value;
    const bool couldMove = course.game.ownKeys.contains(keyOf(old)) && value >= builtinSurfaceCount;
    if (!couldMove && now[now.find(old.name).value_or(SurfaceId::off)].value == value) continue;
    findByKey(course.surfaces, keyOf(old))->value = value;
    keepInCourse(course, keyOf(old));
  }
}

}  // namespace

Game gatherGame(std::span<const Course> courses) {
  Game game;
  if (courses.empty()) return game;
  forEachSharedRecord(
      [&](const char* /*group*/, auto member) { game.shared.*member = commonestValues(courses, member); });
  // An export's path starts from its course's folder, so each course keeps its own.
  forEachSharedList([&]<class Item>(const char* /*group*/, std::vector<Item> Course::*member) {
    if constexpr (!std::same_as<Item, ExportTarget>) game.shared.*member = commonItems(courses, member);
  });
  return game;
}

Notes joinGame(Course& course, const std::string& path, const std::shared_ptr<const Game>& game) {
  if (course.game.isSet() && !course.game.value) {
    const std::string lost = std::exchange(course.game.path, path);
    followGame(course, game);
    return {"Its game, {}, cannot be read. The course now has this game's settings, and keeps its own."_tr(lost)};
  }
  Notes notes = leaveGame(course);
  const Course alone = course;
  course.game = {.path = path};
  if (alone.profile.name != game->shared.profile.name) keepInCourse(course, {"profile", "name"});
  const std::set<SharedKey> differing = differingKeys(alone, withGame(course, game));
  course.game.ownKeys.insert(differing.begin(), differing.end());

  std::vector<std::string> gained;
  forEachSharedList([&]<class Item>(const char* /*group*/, std::vector<Item> Course::*member) {
    for (const Item& item : game->shared.*member) {
      if (findByKey(alone.*member, keyOf(item)) != nullptr) continue;
      course.game.ownKeys.erase(keyOf(item));
      if constexpr (std::same_as<Item, SpriteSheet>) {
        if (isBuiltinKind(item.kind)) gained.push_back(item.kind);
      } else if constexpr (std::same_as<Item, Theme> || std::same_as<Item, OwnSurface> || std::same_as<Item, OwnKind>) {
        if (changesOthers(item)) gained.push_back(item.name);
      }
    }
  });
  followGame(course, game);
  keepSurfaceValues(course, alone);
  if (!gained.empty())
    notes.push_back("The course now has the game's version of: {}."_tr(fmt::to_string(fmt::join(gained, ", "))));
  return notes;
}

Notes leaveGame(Course& course) {
  course.game = {};
  const auto isShared = [](const ExportTarget& target) { return !target.gameFolder.empty(); };
  if (std::erase_if(course.exports, isShared) == 0) return {};
  return {"The course no longer has the game's exports."_tr};
}

}  // namespace chicane
