#include "core/edit/anchored_items.h"

#include "core/course/item_kinds.h"

namespace chicane {
namespace {

/// An item whose stretch has come apart is repeated for each part.
template <class Item>
std::vector<Item> itemsOnTheirStretches(const std::vector<Item>& items, const RoadMap& map) {
  std::vector<Item> kept;
  for (Item item : items) {
    if (!map.before().holds(item.stretch)) {
      kept.push_back(std::move(item));
      continue;
    }
    for (Stretch& stretch : map.stretchesFor(Stretch(item.stretch))) {
      item.stretch = std::move(stretch);
      kept.push_back(item);
      item.id = 0;
    }
  }
  return kept;
}

/// Returns how many items went with their road.
template <class Item>
std::size_t moveItemsOfKind(Course& course, const RoadMap& map) {
  const std::vector<Item>& items = ItemTraits<Item>::of(course).items();
  std::vector<Item> kept;
  if constexpr (CoversStretch<Item>) kept = itemsOnTheirStretches(items, map);
  if constexpr (StandsAtPlace<Item>) kept = itemsAtTheirPlaces(items, map);
  const auto isOriginal = [](const Item& item) { return item.id != 0; };
  const std::size_t gone = std::ranges::count_if(items, isOriginal) - std::ranges::count_if(kept, isOriginal);
  if (kept != items) ItemTraits<Item>::edit(course) = std::move(kept);
  return gone;
}

void moveSkippedObjects(Course& course, const RoadMap& map) {
  for (std::size_t i = 0; i < course.scenery.size(); ++i) {
    if (course.scenery[i].skip.empty()) continue;
    std::vector<SkippedObject>& skip = course.scenery.edit()[i].skip;
    skip = itemsAtTheirPlaces(skip, map);
  }
}

}  // namespace

bool follow(Place& place, const RoadMap& map) {
  if (!place.isTied() || !map.before().holds(place)) return true;
  std::optional<Place> moved = map.placeFor(place);
  if (moved) place = std::move(*moved);
  return moved.has_value();
}

std::size_t moveAnchoredItems(Course& course, const RoadMap& map) {
  moveSkippedObjects(course, map);
  std::size_t gone = 0;
  forEachItemKind([&]<class Item>(ItemTraits<Item>) {
    if constexpr (CoversStretch<Item> || StandsAtPlace<Item>) gone += moveItemsOfKind<Item>(course, map);
  });
  return gone;
}

Notes noteOnThingsGone(std::size_t count) {
  if (count == 0) return {};
  if (count == 1) return {"One thing stood on the road that is gone, and went with it."_tr};
  return {"{} things stood on the road that is gone, and went with it."_tr(count)};
}

}  // namespace chicane
