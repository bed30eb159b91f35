#pragma once

#include "core/base/message.h"
#include "core/edit/road/road_map.h"

namespace chicane {

/// False if its road is gone. A place on another route stays as it is.
bool follow(Place& place, const RoadMap& map);

/// Those whose road is left.
template <class Item>
std::vector<Item> itemsAtTheirPlaces(const std::vector<Item>& items, const RoadMap& map) {
  std::vector<Item> kept;
  for (Item item : items) {
    if (follow(item.at, map)) kept.push_back(std::move(item));
  }
  return kept;
}

/// Ties the zones, rules and objects on one route to what has become of it. Returns how many went with their road.
std::size_t moveAnchoredItems(Course& course, const RoadMap& map);

Notes noteOnThingsGone(std::size_t count);

}  // namespace chicane
