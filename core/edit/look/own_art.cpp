#include "core/edit/look/own_art.h"

#include <set>

#include "core/base/strings.h"
#include "core/course/kinds.h"
#include "core/course/object_kinds.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/course/surfaces.h"

namespace chicane {
namespace {

bool isSameSurfaceName(std::string_view a, std::string_view b) { return lowerCase(a) == lowerCase(b); }

std::vector<SpriteSheet> sheetsOfKind(std::vector<SpriteSheet> sheets, const std::string& kind) {
  std::erase_if(sheets, [&](const SpriteSheet& sheet) { return sheet.kind != kind; });
  return sheets;
}

Notes adoptTheme(Course& course, const Theme& theme) {
  const auto own = std::ranges::find(course.themes, theme.name, &Theme::name);
  if (own != course.themes.end()) {
    if (*own == theme) return {};
    return {"This course has another theme called \"{}\", which the pasted road now has."_tr(excerpt(theme.name))};
  }
  course.themes.push_back(theme);
  keepInCourse(course, keyOf(theme));
  if (std::ranges::count(artOptions, theme.name, &Option::key) == 0) return {};
  return {"The theme \"{}\" came along, and replaces Chicane's in the whole course."_tr(theme.name)};
}

Notes adoptSurface(Course& course, OwnSurface surface) {
  const auto isNamesake = [&](const OwnSurface& other) { return isSameSurfaceName(other.name, surface.name); };
  const auto own = std::ranges::find_if(course.surfaces, isNamesake);
  if (own != course.surfaces.end()) {
    if (*own == surface) return {};
    return {
        "This course has another surface called \"{}\", which the pasted things now have."_tr(excerpt(surface.name))};
  }

  Notes notes;
  const Surfaces known(course);
  if (known.find(surface.name))
    notes.push_back("The surface \"{}\" came along, and replaces Chicane's in the whole course."_tr(surface.name));
  // A game tells surfaces apart by their values, so those that the course has must stay theirs.
  const auto hasItsValue = [&](const Surface& other) {
    return other.value == surface.value && !isSameSurfaceName(other.name, surface.name);
  };
  if (std::ranges::any_of(known.all().subspan(builtinSurfaceCount), hasItsValue)) {
    notes.push_back("The surface \"{}\" has a new value, because its own is taken here."_tr(excerpt(surface.name)));
    surface.value.reset();
  }
  keepInCourse(course, keyOf(surface));
  course.surfaces.push_back(std::move(surface));
  return notes;
}

/// A kind may have a sheet for each theme, and they go together.
Notes adoptSprite(Course& course, const std::string& kind, const std::vector<SpriteSheet>& sheets) {
  const std::vector<SpriteSheet> own = sheetsOfKind(course.sprites, kind);
  if (own == sheets) return {};
  if (!own.empty())
    return {"This course has another sprite called \"{}\", which the pasted things now have."_tr(excerpt(kind))};
  course.sprites.insert(course.sprites.end(), sheets.begin(), sheets.end());
  for (const SpriteSheet& sheet : sheets) keepInCourse(course, keyOf(sheet));
  if (!isBuiltinKind(kind)) return {};
  return {"The sprite \"{}\" came along, and replaces Chicane's in the whole course."_tr(kind)};
}

Notes adoptKind(Course& course, const OwnKind& kind) {
  const auto own = std::ranges::find(course.kinds, kind.name, &OwnKind::name);
  if (own != course.kinds.end()) {
    if (*own == kind) return {};
    return {"This course has another kind called \"{}\", which the pasted things now have."_tr(excerpt(kind.name))};
  }
  course.kinds.push_back(kind);
  keepInCourse(course, keyOf(kind));
  if (!isBuiltinKind(kind.name)) return {};
  return {"The kind \"{}\" came along, and replaces Chicane's in the whole course."_tr(kind.name)};
}

bool usesKind(const Course& course, const std::string& kind) {
  const auto drivesIt = [&](const TrafficRule& rule) { return std::ranges::count(kindsOf(rule), kind) > 0; };
  return std::ranges::count(course.objects, kind, &SceneryObject::kind) > 0 ||
         std::ranges::count(course.scenery, kind, &SceneryRule::kind) > 0 ||
         std::ranges::any_of(course.traffic, drivesIt);
}

}  // namespace

OwnArt artUsedBy(const Course& user, const Course& owner) {
  OwnArt art;
  for (const Theme& theme : owner.themes) {
    if (std::ranges::count(user.themeChanges, theme.name, &ThemeChange::theme) > 0) art.themes.push_back(theme);
  }
  for (const OwnSurface& surface : owner.surfaces) {
    const auto isNamed = [&](const std::string& name) { return isSameSurfaceName(name, surface.name); };
    const bool used = std::ranges::any_of(user.zones, isNamed, &Zone::surface) ||
                      std::ranges::any_of(user.zones, isNamed, &Zone::shoulderSurface) ||
                      std::ranges::any_of(user.areas, isNamed, &Area::surface);
    if (used) art.surfaces.push_back(surface);
  }
  for (const SpriteSheet& sheet : owner.sprites) {
    if (usesKind(user, sheet.kind)) art.sprites.push_back(sheet);
  }
  for (const OwnKind& kind : owner.kinds) {
    if (usesKind(user, kind.name)) art.kinds.push_back(kind);
  }
  return art;
}

Notes adoptArt(Course& course, const OwnArt& art) {
  Notes notes;
  for (const Theme& theme : art.themes) append(notes, adoptTheme(course, theme));
  for (const OwnSurface& surface : art.surfaces) append(notes, adoptSurface(course, surface));
  for (const OwnKind& kind : art.kinds) append(notes, adoptKind(course, kind));
  std::set<std::string> kinds;
  for (const SpriteSheet& sheet : art.sprites) {
    const bool isFirstOfKind = kinds.insert(sheet.kind).second;
    if (isFirstOfKind) append(notes, adoptSprite(course, sheet.kind, sheetsOfKind(art.sprites, sheet.kind)));
  }
  return notes;
}

}  // namespace chicane
