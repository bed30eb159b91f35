#include "core/edit/clip.h"

#include <map>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/surfaces.h"
#include "core/edit/items.h"
#include "core/edit/road_edit.h"
#include "core/edit/rows.h"
#include "core/geometry/centre_line.h"

namespace chicane {
namespace {

/// The name of the theme just after `s`.
std::string themeNameAt(const Course& course, const Ruler& ruler, double s) {
  const ThemeChange* latest = nullptr;
  const auto beginOf = [&](const ThemeChange& change) { return ruler.distanceOf(change.at).value_or(0); };
  for (const ThemeChange& change : course.themeChanges) {
    if (beginOf(change) <= s && (latest == nullptr || beginOf(change) >= beginOf(*latest))) latest = &change;
  }
  return latest != nullptr ? latest->theme : course.theme;
}

/// Gives `to` those of the other's own themes, surfaces and sprites that `user` needs, where it has none of that name.
void adoptArt(Course& to, const Course& from, const Course& user) {
  for (const Theme& theme : from.themes) {
    const bool used = std::ranges::count(user.themeChanges, theme.name, &ThemeChange::theme) > 0;
    if (used && std::ranges::count(to.themes, theme.name, &Theme::name) == 0) to.themes.push_back(theme);
  }
  for (const OwnSurface& surface : from.surfaces) {
    const auto isNamed = [&](const std::string& name) { return lowerCase(name) == lowerCase(surface.name); };
    const bool used = std::ranges::any_of(user.zones, isNamed, &Zone::surface) ||
                      std::ranges::any_of(user.zones, isNamed, &Zone::shoulderSurface) ||
                      std::ranges::any_of(user.areas, isNamed, &Area::surface);
    if (used && !Surfaces(to).find(surface.name)) to.surfaces.push_back(surface);
  }
  const std::vector<SpriteSheet> own = to.sprites;
  for (const SpriteSheet& sheet : from.sprites) {
    const bool used = std::ranges::count(user.objects, sheet.kind, &SceneryObject::kind) > 0 ||
                      std::ranges::count(user.scenery, sheet.kind, &SceneryRule::kind) > 0;
    if (used && std::ranges::count(own, sheet.kind, &SpriteSheet::kind) == 0) to.sprites.push_back(sheet);
  }
}

/// Whether the course has the same item already, over all of this one's stretch.
template <CoversStretch Item>
bool isCovered(const Course& course, const Ruler& ruler, const Item& item) {
  const Span span = ruler.spanOf(item.stretch);
  return std::ranges::any_of(ItemTraits<Item>::of(course), [&](Item other) {
    const Span around = ruler.spanOf(std::exchange(other.stretch, item.stretch));
    other.id = item.id;
    const auto covers = [&](double lap) { return around.from <= span.from + lap && span.to + lap <= around.to + 1e-6; };
    return other == item && (covers(0) || covers(ruler.length()));
  });
}

/// Ties a clip's places to the rows that it has become.
class PastedRows {
 public:
  PastedRows(const Clip& clip, const Course& course, int index) {
    for (const Row& row : clip.route.rows()) ids_[row.id] = course.route.rows()[index++].id;
    whole_ = {{ids_.at(clip.route.rows().front().id), 0}, {ids_.at(clip.route.rows().back().id), 1}};
  }

  const Stretch& whole() const { return whole_; }
  void tie(Place& place) const { place.id = place.isTied() ? ids_.at(place.id) : 0; }
  void tie(Stretch& stretch) const {
    tie(stretch.from);
    tie(stretch.to);
    if (!stretch.from.isTied()) stretch.from = whole_.from;
    if (!stretch.to.isTied()) stretch.to = whole_.to;
  }

 private:
  std::map<Id, Id> ids_;
  Stretch whole_;
};

template <class Item>
void pasteItemsOnRows(Course& course, const Clip& clip, const PastedRows& rows) {
  const Ruler ruler(course);
  for (Item item : ItemTraits<Item>::of(clip)) {
    item.id = 0;
    if constexpr (StandsAtPlace<Item>) rows.tie(item.at);
    if constexpr (std::same_as<Item, SceneryRule>) {
      // Their numbers count from the rule's beginning, which travels with them.
      for (SkippedObject& skipped : item.skip) skipped.at = {};
    }
    if constexpr (CoversStretch<Item>) {
      rows.tie(item.stretch);
      if (isCovered(course, ruler, item)) continue;
    }
    ItemTraits<Item>::edit(course).push_back(std::move(item));
  }
}

/// The road after the pasted rows keeps the theme that it had.
void pasteThemeChanges(Course& course, const Clip& clip, const PastedRows& rows) {
  if (clip.themeChanges.empty()) return;
  const Ruler ruler(course);
  const double end = ruler.spanOf(rows.whole()).to;
  const std::string after = themeNameAt(course, ruler, end);
  for (ThemeChange change : clip.themeChanges) {
    rows.tie(change.at);
    course.themeChanges.push_back(std::move(change));
  }
  if (end < ruler.length() && themeNameAt(course, ruler, end) != after)
    course.themeChanges.push_back({ruler.placeAt(end), after});
}

}  // namespace

Clip copyRows(const Course& course, const IdSet& ids) {
  Clip clip = bareTable(course, course.route.rows().items());
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item> || StandsAtPlace<Item>) kind.edit(clip) = kind.of(course).items();
    if constexpr (CoversStretch<Item>)
      std::erase_if(kind.edit(clip), [](const Item& item) { return item.stretch.isWholeRoad(); });
    if constexpr (StandsAtPlace<Item>)
      std::erase_if(kind.edit(clip), [](const Item& item) { return !item.at.isTied(); });
  });
  std::ranges::copy_if(course.themeChanges, std::back_inserter(clip.themeChanges),
                       [&](const ThemeChange& change) { return ids.contains(change.at.id); });

  // All else goes as it would if the other rows were deleted.
  std::vector<Row> rows = course.route.rows().items();
  std::erase_if(rows, [&](const Row& row) { return !ids.contains(row.id); });
  Route route = Route::ofRows(std::move(rows), false);
  spliceRows(clip, std::move(route));
  adoptArt(clip, course, clip);
  return clip;
}

Result<EditOutcome> pasteRows(Course& course, const Clip& clip, int index) {
  if (clip.route.rows().empty()) return failure("There are no rows to paste."_tr);
  if (course.route.isPoints() && course.route.size() > 0)
    return failure("Rows cannot go into a course of points. Convert it to a table first."_tr);
  EditOutcome outcome{insertRows(course, index, clip.route.rows().items())};
  const PastedRows rows(clip, course, index);
  forEachItemKind([&]<class Item>(ItemTraits<Item>) {
    if constexpr (CoversStretch<Item> || StandsAtPlace<Item>) pasteItemsOnRows<Item>(course, clip, rows);
  });
  pasteThemeChanges(course, clip, rows);
  adoptArt(course, clip, clip);
  assignIds(course);
  const Profile& from = clip.profile;
  if (from.segmentMetres != course.profile.segmentMetres || from.unitMetres != course.profile.unitMetres)
    outcome.notes.emplace_back(
        "The rows come from a game with other units. They keep their numbers, and so change their shape."_tr);
  return outcome;
}

Clip copyThings(const Course& course, const IdSet& ids) {
  Clip clip;
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (ItemTraits<Item>::movable && !ItemTraits<Item>::isRoad) {
      std::ranges::copy_if(kind.of(course), std::back_inserter(kind.edit(clip)),
                           [&](const Item& item) { return ids.contains(item.id); });
    }
  });
  if (!clip.objects.empty()) {
    const CentreLine line(course);
    for (SceneryObject& object : clip.objects.edit()) {
      if (const std::optional<double> s = line.distanceOf(object.at))
        untie(object, line.at(*s), line.at(*s).beside(object.offset));
    }
  }
  adoptArt(clip, course, clip);
  return clip;
}

Result<EditOutcome> pasteThings(Course& course, const Clip& clip, std::optional<Vec2> place) {
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (ItemTraits<Item>::movable && !ItemTraits<Item>::isRoad) {
      for (const Item& item : kind.of(clip)) kind.edit(course).emplace_back(item).id = 0;
    }
  });
  const IdSet pasted = assignIds(course);
  if (pasted.empty()) return failure("There is nothing here that can be pasted."_tr);
  if (place) moveItems(course, pasted, {.shift = {*place - boundsOfItems(course, pasted).centre(), 0}});
  adoptArt(course, clip, clip);
  return EditOutcome{pasted};
}

}  // namespace chicane
