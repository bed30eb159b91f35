#pragma once

#include <map>

#include "core/course/item_kinds.h"

// Which route an item lies on. A route is named by its branch's id, and the main road by 0.

namespace chicane {

inline constexpr Id mainRoad = 0;

class RouteFinder {
 public:
  explicit RouteFinder(const Course& course);

  /// For the id of a row, a point or a branch.
  Id ofAnchor(Id anchor) const;
  Id of(const Place& place) const { return ofAnchor(place.id); }
  Id of(const Stretch& stretch) const { return of(stretch.from.isTied() ? stretch.from : stretch.to); }

  template <class Item>
  Id ofItem(const Item& item) const {
    if constexpr (CoversStretch<Item>) return of(item.stretch);
    if constexpr (StandsAtPlace<Item>) return of(item.at);
    return mainRoad;
  }

 private:
  std::map<Id, Id> branchesByAnchor_;
};

/// A branch and its points lie on that branch.
Id routeOfItem(const Course& course, Id item);

/// Removes the zones, rules and objects on each route that `isDropped`, and returns how many.
std::size_t dropItemsOnRoutes(Course& course, const std::function<bool(Id route)>& isDropped);

/// Its name, or else its number.
Message labelOfBranch(const Course& course, const Branch& branch);

}  // namespace chicane
