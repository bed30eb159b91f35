#include "core/course/sharing.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/strings.h"
#include "core/course/linked_copies.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

using KeyTest = std::function<bool(const SharedKey&)>;

template <class Settings>
void copyKeys(const char* group, Settings from, Settings& to, const KeyTest& isWanted) {
  const Record source = recordOf(from);
  const Record target = recordOf(to);
  for (std::size_t i = 0; i < source.fields.size(); ++i) {
    if (isWanted({group, std::string(source.fields[i].key)})) copyValue(source.fields[i].value, target.fields[i].value);
  }
}

template <class Item>
std::multimap<SharedKey, const Item*> byKey(const std::vector<Item>& items) {
  std::multimap<SharedKey, const Item*> index;
  for (const Item& item : items) index.emplace(keyOf(item), &item);
  return index;
}

/// The items of `base` in their order, but those with a wanted key as `other` has them. Its new ones come last.
template <class Item>
std::vector<Item> overlaid(const std::vector<Item>& base, const std::vector<Item>& other, const KeyTest& isWanted) {
  std::multimap<SharedKey, const Item*> waiting = byKey(other);
  std::vector<Item> items;
  const auto addFromOther = [&](const SharedKey& key) {
    const auto [first, end] = waiting.equal_range(key);
    for (auto each = first; each != end; ++each) items.push_back(*each->second);
    waiting.erase(first, end);
  };
  for (const Item& item : base) {
    const SharedKey key = keyOf(item);
    isWanted(key) ? addFromOther(key) : items.push_back(item);
  }
  for (const Item& item : other) {
    if (isWanted(keyOf(item))) addFromOther(keyOf(item));
  }
  return items;
}

Profile inheritedProfile(const Course& course, const Game* game) {
  const bool namesPreset = course.game.ownKeys.contains({"profile", "name"});
  if (!namesPreset) return game != nullptr ? game->shared.profile : Profile();
  Profile profile = profilePreset(course.profile.name).value_or(Profile());
  if (game != nullptr)
    copyKeys("profile", game->shared.profile, profile,
             [&](const SharedKey& key) { return !game->leftToPreset.contains(key.name); });
  return profile;
}

/// An own item that was renamed stays the course's own, and one that was removed no longer hides the game's.
template <class Item>
void followOwnItems(const char* group, const std::vector<Item>& items, const std::vector<Item>& shared,
                    std::set<SharedKey>& ownKeys, std::set<SharedKey>& changed) {
  const std::set<SharedKey> owned = ownKeys;
  bool anyIsGone = false;
  for (const SharedKey& key : owned) {
    if (key.group != group || findByKey(items, key) != nullptr) continue;
    ownKeys.erase(key);
    changed.erase(key);
    anyIsGone = true;
  }
  for (const Item& item : items) {
    const SharedKey key = keyOf(item);
    bool isOwn = anyIsGone && changed.contains(key) && findByKey(shared, key) == nullptr;
    if constexpr (std::same_as<Item, ExportTarget>) {
      isOwn = item.gameFolder.empty();
      if (!isOwn && ownKeys.erase(key) > 0) changed.insert(key);
    }
    if (isOwn) ownKeys.insert(key);
  }
}

void copyShared(const Course& from, Game& game, const std::set<SharedKey>& keys) {
  const KeyTest isWanted = [&](const SharedKey& key) { return keys.contains(key); };
  forEachSharedRecord(
      [&](const char* group, auto member) { copyKeys(group, from.*member, game.shared.*member, isWanted); });
  forEachSharedList([&](const char* /*group*/, auto member) {
    game.shared.*member = overlaid(game.shared.*member, from.*member, isWanted);
  });
  std::erase_if(game.leftToPreset, [&](const std::string& name) { return keys.contains({"profile", name}); });
}

/// Links that have been made or renamed since are kept.
void changeSameLinks(StageEntry& stage, const StageEntry& from, const StageEntry& to) {
  if (stage == from) {
    stage = to;
    return;
  }
  const auto leadsTo = [](const StageEntry& one, const std::string& path) {
    return std::ranges::count(one.next, path) > 0;
  };
  std::erase_if(stage.next, [&](const std::string& path) { return leadsTo(from, path) && !leadsTo(to, path); });
  for (const std::string& path : to.next) {
    if (!leadsTo(from, path) && !leadsTo(stage, path)) stage.next.push_back(path);
  }
}

std::vector<StageEntry> withSameStageChanges(std::vector<StageEntry> stages, const Game& from, const Game& to) {
  if (stages == from.stages) return to.stages;
  // What has been listed since is kept, and what has been renamed or removed since is not brought back.
  std::erase_if(stages,
                [&](const StageEntry& stage) { return from.findStage(stage.path) && !to.findStage(stage.path); });
  for (const StageEntry& wanted : to.stages) {
    const StageEntry* const old = from.findStage(wanted.path);
    const auto present = std::ranges::find(stages, wanted.path, &StageEntry::path);
    if (present == stages.end() && old == nullptr) stages.push_back(wanted);
    if (present != stages.end() && old != nullptr) changeSameLinks(*present, *old, wanted);
  }
  const auto isUnlisted = [&](const std::string& path) {
    return std::ranges::count(stages, path, &StageEntry::path) == 0;
  };
  for (StageEntry& stage : stages) std::erase_if(stage.next, isUnlisted);
  return stages;
}

}  // namespace

SharedKey keyOf(const Theme& theme) { return {"themes", theme.name}; }
SharedKey keyOf(const SpriteSheet& sheet) { return {"sprites", sheet.kind + '\n' + sheet.theme}; }
SharedKey keyOf(const OwnTexture& texture) { return {"textures", texture.image.source}; }
SharedKey keyOf(const OwnSurface& surface) { return {"surfaces", lowerCase(surface.name)}; }
SharedKey keyOf(const OwnKind& kind) { return {"kinds", kind.name}; }
SharedKey keyOf(const OwnPiece& piece) { return {"pieces", piece.name}; }
SharedKey keyOf(const Prefab& prefab) { return {"prefabs", prefab.name}; }
SharedKey keyOf(const ExportTarget& target) { return {"exports", target.path}; }

void followGame(Course& course, std::shared_ptr<const Game> game) {
  if (!course.game.isSet()) return;
  Course inherited = game ? game->shared : Course();
  inherited.profile = inheritedProfile(course, game.get());
  const KeyTest isOwn = [&](const SharedKey& key) { return course.game.ownKeys.contains(key); };
  forEachSharedRecord(
      [&](const char* group, auto member) { copyKeys(group, inherited.*member, course.*member, std::not_fn(isOwn)); });
  const std::vector<Prefab> prefabsBefore = course.prefabs;
  forEachSharedList(
      [&](const char* /*group*/, auto member) { course.*member = overlaid(inherited.*member, course.*member, isOwn); });
  if (course.prefabs != prefabsBefore) fillLinkedCopies(course);
  course.game.value = std::move(game);
}

Course withGame(Course course, std::shared_ptr<const Game> game) {
  followGame(course, std::move(game));
  return course;
}

std::set<SharedKey> differingKeys(const Course& a, const Course& b) {
  std::set<SharedKey> keys;
  forEachSharedRecord([&](const char* group, auto member) {
    auto ofA = a.*member;
    auto ofB = b.*member;
    if (ofA == ofB) return;
    const Record other = recordOf(ofB);
    for (const Field& field : recordOf(ofA).fields) {
      if (!sameValue(field.value, other.field(field.key).value)) keys.insert({group, std::string(field.key)});
    }
  });
  forEachSharedList([&](const char* /*group*/, auto member) {
    if (a.*member == b.*member) return;
    const auto ofA = byKey(a.*member);
    const auto ofB = byKey(b.*member);
    const auto isSame = [](const auto& x, const auto& y) { return *x.second == *y.second; };
    for (const auto* const index : {&ofA, &ofB}) {
      for (const auto& [key, item] : *index) {
        const auto inA = ofA.equal_range(key);
        const auto inB = ofB.equal_range(key);
        if (!std::equal(inA.first, inA.second, inB.first, inB.second, isSame)) keys.insert(key);
      }
    }
  });
  return keys;
}

void passChangesToGame(Course& course) {
  GameLink& link = course.game;
  if (!link.isSet()) return;
  std::set<SharedKey> changed = differingKeys(course, withGame(course, link.value));
  const Course none;
  const Course& shared = link.value ? link.value->shared : none;
  forEachSharedList([&](const char* group, auto member) {
    followOwnItems(group, course.*member, shared.*member, link.ownKeys, changed);
  });
  std::erase_if(changed, [&](const SharedKey& key) { return link.ownKeys.contains(key); });

  if (!link.value) {
    link.ownKeys.insert(changed.begin(), changed.end());
  } else if (changed.empty()) {
    followGame(course, link.value);
  } else {
    editGame(course, [&](Game& game) { copyShared(course, game, changed); });
  }
}

void editGame(Course& course, const std::function<void(Game&)>& change) {
  Game game = *course.game.value;
  change(game);
  followGame(course, std::make_shared<const Game>(std::move(game)));
}

Course courseOfGame(Game game) {
  Course course;
  course.game.isGameItself = true;
  return withGame(std::move(course), std::make_shared<const Game>(std::move(game)));
}

std::set<SharedKey> keysChangedAgain(const Game& game, const Game& from, const Game& to) {
  const std::set<SharedKey> changedSince = differingKeys(game.shared, from.shared);
  const std::set<SharedKey> stillOther = differingKeys(game.shared, to.shared);
  std::set<SharedKey> keys = differingKeys(from.shared, to.shared);
  std::erase_if(keys, [&](const SharedKey& key) { return !changedSince.contains(key) || !stillOther.contains(key); });
  return keys;
}

Game withSameChanges(Game game, const Game& from, const Game& to) {
  if (game == from) return to;
  std::set<SharedKey> keys = differingKeys(from.shared, to.shared);
  for (const SharedKey& key : keysChangedAgain(game, from, to)) keys.erase(key);
  copyShared(to.shared, game, keys);
  std::ranges::set_difference(to.leftToPreset, from.leftToPreset,
                              std::inserter(game.leftToPreset, game.leftToPreset.end()));
  if (from.name != to.name) game.name = to.name;
  if (from.stages == to.stages) return game;
  std::vector<StageEntry> present = std::exchange(game.stages, withSameStageChanges(game.stages, from, to));
  if (!validateStages(game)) game.stages = std::move(present);
  return game;
}

void keepInCourse(Course& course, const SharedKey& key) {
  if (!course.game.path.empty()) course.game.ownKeys.insert(key);
}

void revertToGame(Course& course, const SharedKey& key) {
  course.game.ownKeys.erase(key);
  followGame(course, course.game.value);
}

void shareWithGame(Course& course, const SharedKey& key) {
  course.game.ownKeys.erase(key);
  editGame(course, [&](Game& game) { copyShared(course, game, {key}); });
}

}  // namespace chicane
