#include "core/edit/road/road_edit.h"

#include <algorithm>

#include "core/course/item_kinds.h"
#include "core/edit/anchored_items.h"
#include "core/edit/look/skipped_objects.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_properties.h"

namespace chicane {
namespace {

void giveIds(Route& route, const Course& course) {
  if (route.indexOf(0) < 0) return;

  // The ids of rows and points that go are not used again, so that nothing is taken for theirs.
  IdSource source(course, route);
  const auto fill = [&](auto items) {
    for (auto& item : items) item.id = item.id != 0 ? item.id : source.next();
  };
  route.isTable() ? fill(route.editRows()) : fill(route.editPoints());
}

/// The last change on road that goes moves to the road after it, which so keeps its theme. Returns how many went.
std::size_t moveThemeChanges(Course& course, const RoadMap& map) {
  std::vector<ThemeChange> kept = itemsAtTheirPlaces(course.themeChanges, map);
  std::vector<ThemeChange> lost = course.themeChanges;
  std::erase_if(lost, [&](const ThemeChange& change) { return !change.at.isTied() || map.placeFor(change.at); });
  const auto oldDistance = [&](const ThemeChange& change) { return map.before().distanceOf(change.at).value_or(0); };
  std::ranges::reverse(lost);
  std::ranges::stable_sort(lost, std::greater(), oldDistance);
  for (ThemeChange& change : lost) {
    const std::optional<Place> next = map.firstPlaceAfter(oldDistance(change));
    const auto isThere = [&](const ThemeChange& other) {
      return map.after().distanceOf(other.at) == map.after().distanceOf(*next);
    };
    if (!next || std::ranges::any_of(kept, isThere)) continue;
    change.at = *next;
    kept.push_back(std::move(change));
  }
  const std::size_t gone = course.themeChanges.size() - kept.size();
  course.themeChanges = std::move(kept);
  return gone;
}

/// Moving rows into a stretch cuts it in two, and moving them out again must heal it.
template <CoversStretch Item>
void joinTouchingTwins(Course& course, const Ruler& ruler) {
  for (std::size_t i = 1; i < ItemTraits<Item>::of(course).size(); ++i) {
    const Item first = ItemTraits<Item>::of(course)[i - 1];
    Item second = ItemTraits<Item>::of(course)[i];
    if (first.stretch.isWholeRoad() || second.stretch.isWholeRoad()) continue;
    if (!ruler.holds(first.stretch) || !ruler.holds(second.stretch)) continue;
    const Stretch later = std::exchange(second.stretch, first.stretch);
    second.id = first.id;
    if (second != first || ruler.spanOf(first.stretch).to != ruler.spanOf(later).from) continue;
    if (ruler.spanOf(first.stretch).length() + ruler.spanOf(later).length() >= ruler.length()) continue;
    std::vector<Item>& items = ItemTraits<Item>::edit(course);
    items[i - 1].stretch.to = later.to;
    items.erase(items.begin() + i--);
  }
}

Notes putRoute(Course& course, Route route, const RoadMap& map) {
  pinSkippedObjects(course);
  course.route = std::move(route);
  course.dismissed = itemsAtTheirPlaces(course.dismissed, map);
  const std::size_t gone = moveThemeChanges(course, map) + moveAnchoredItems(course, map);
  Notes notes = noteOnThingsGone(gone);
  append(notes, moveBranchEnds(course, map));
  assignIds(course);
  renumberSkippedObjects(course);
  return notes;
}

}  // namespace

Notes spliceRows(Course& course, Route table) {
  const bool onlyReorders = table.size() == course.route.size() && table.indexOf(0) < 0;
  giveIds(table, course);
  const RoadMap map = mapBySharedRows(Ruler(course), Ruler(table, course.profile));
  Notes notes = putRoute(course, std::move(table), map);
  forEachItemKind([&]<class Item>(ItemTraits<Item>) {
    if constexpr (CoversStretch<Item>) {
      if (onlyReorders) joinTouchingTwins<Item>(course, map.after());
    }
  });
  return notes;
}

Notes splicePoints(Course& course, Route route) {
  giveIds(route, course);
  const RoadMap map = mapBySharedPoints(Ruler(course), Ruler(route, course.profile));
  Notes notes = carryProperties(course, route, map);
  append(notes, putRoute(course, std::move(route), map));
  return notes;
}

Notes recutRoad(Course& course, Route route, const DistanceMap& moved, Direction direction) {
  giveIds(route, course);
  Ruler before(course);
  const Span all{0, before.length()};
  const RoadMap map(std::move(before), Ruler(route, course.profile), {{all, moved}}, direction);
  Notes notes = carryProperties(course, route, map);
  append(notes, putRoute(course, std::move(route), map));
  return notes;
}

Notes recutRoad(Course& course, Route route) {
  return recutRoad(course, std::move(route), [](double s) { return s; });
}

}  // namespace chicane
