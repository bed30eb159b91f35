#include "core/edit/game/renaming.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/course/surfaces.h"
#include "core/edit/road/surfaces.h"

namespace chicane {
namespace {

struct NameChange {
  const std::string& from;
  const std::string& to;

  template <class Items, class Item>
  void in(Items& items, std::string Item::*name) const {
    for (Item& item : items) {
      if (item.*name == from) item.*name = to;
    }
  }

  template <class Item>
  void in(SharedList<Item>& items, std::string Item::*name) const {
    if (std::ranges::count(items, from, name) > 0) in(items.edit(), name);
  }
};

void renameTheme(Course& course, const NameChange& change) {
  if (course.theme == change.from && !course.game.isGameItself) course.theme = change.to;
  change.in(course.themes, &Theme::name);
  change.in(course.themeChanges, &ThemeChange::theme);
  change.in(course.sprites, &SpriteSheet::theme);
  for (OwnPiece& piece : course.pieces) change.in(piece.themeChanges, &ThemeChange::theme);
}

void renameKind(Course& course, const NameChange& change) {
  change.in(course.sprites, &SpriteSheet::kind);
  change.in(course.kinds, &OwnKind::name);
  change.in(course.scenery, &SceneryRule::kind);
  change.in(course.objects, &SceneryObject::kind);
  for (Prefab& prefab : course.prefabs) change.in(prefab.objects, &SceneryObject::kind);
  for (TrafficRule& rule : course.traffic.edit()) change.in(rule.kinds, &TrafficKind::kind);
  for (OwnPiece& piece : course.pieces) {
    change.in(piece.scenery, &SceneryRule::kind);
    change.in(piece.objects, &SceneryObject::kind);
    for (TrafficRule& rule : piece.traffic) change.in(rule.kinds, &TrafficKind::kind);
  }
}

void renamePrefab(Course& course, const NameChange& change) {
  change.in(course.prefabs, &Prefab::name);
  for (Group& group : course.groups.edit()) {
    if (group.prefab == change.from && group.name == change.from) group.name = change.to;
  }
  change.in(course.groups, &Group::prefab);
}

void renameOwnSurface(Course& course, const NameChange& change) {
  const OwnSurface* const renamed = findByKey(course.surfaces, keyOf(OwnSurface{change.from}));
  if (renamed == nullptr) return;
  if (course.game.isSet()) {
    // The game lists it last under its new name, which would change the values that are dealt out in order.
    const Surfaces surfaces(course);
    for (OwnSurface& own : course.surfaces)
      own.value = surfaces[surfaces.find(own.name).value_or(SurfaceId::off)].value;
  }
  renameSurface(course, renamed - course.surfaces.data(), change.to);
}

bool nameIsTaken(const Course& course, NamedThing what, const std::string& name) {
  if (what == NamedThing::prefab) return std::ranges::count(course.prefabs, name, &Prefab::name) > 0;
  if (what == NamedThing::kind) return std::ranges::count(course.sprites, name, &SpriteSheet::kind) > 0;
  if (what == NamedThing::surface) return findByKey(course.surfaces, keyOf(OwnSurface{name})) != nullptr;
  return std::ranges::count(course.themes, name, &Theme::name) > 0 ||
         std::ranges::count(artOptions, name, &Option::key) > 0;
}

}  // namespace

Result<> renameEverywhere(Course& course, NamedThing what, const std::string& from, const std::string& to) {
  if (from == to) return {};
  if (trimmed(to).empty()) return failure("The name is empty."_tr);
  const bool onlyLetterCase = what == NamedThing::surface && lowerCase(from) == lowerCase(to);
  if (!onlyLetterCase && nameIsTaken(course, what, to)) return failure("The name \"{}\" is taken."_tr(excerpt(to)));

  const Course before = course;
  if (what == NamedThing::theme) renameTheme(course, {from, to});
  if (what == NamedThing::prefab) renamePrefab(course, {from, to});
  if (what == NamedThing::kind) renameKind(course, {from, to});
  if (what == NamedThing::surface) renameOwnSurface(course, {from, to});

  // What was the course's own stays so under its new name.
  forEachSharedList([&](const char* /*group*/, auto member) {
    for (std::size_t i = 0; i < (course.*member).size(); ++i) {
      if (before.game.ownKeys.contains(keyOf((before.*member)[i]))) keepInCourse(course, keyOf((course.*member)[i]));
    }
  });
  return {};
}

}  // namespace chicane
