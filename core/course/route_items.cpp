#include "core/course/route_items.h"

#include "core/course/limits.h"

namespace chicane {

RouteFinder::RouteFinder(const Course& course) {
  // Items of a file that is being read may have no ids yet.
  Id standIn = limits::id;
  for (const Branch& branch : course.branches) {
    const Id route = branch.id != 0 ? branch.id : ++standIn;
    branchesByAnchor_[branch.id] = route;
    for (const BranchPoint& point : branch.points) branchesByAnchor_[point.id] = route;
  }
  branchesByAnchor_.erase(0);
}

Id RouteFinder::ofAnchor(Id anchor) const {
  const auto found = branchesByAnchor_.find(anchor);
  return found == branchesByAnchor_.end() ? mainRoad : found->second;
}

Id routeOfItem(const Course& course, Id item) {
  if (course.branches.empty()) return mainRoad;
  const RouteFinder routes(course);
  Id route = routes.ofAnchor(item);
  forEachItemKind([&](auto kind) {
    if (const auto* const found = findById(kind.of(course), item); found != nullptr && route == mainRoad)
      route = routes.ofItem(*found);
  });
  return route;
}

std::size_t dropItemsOnRoutes(Course& course, const std::function<bool(Id route)>& isDropped) {
  const RouteFinder routes(course);
  std::size_t dropped = 0;
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item> || StandsAtPlace<Item>) {
      const auto goes = [&](const Item& item) { return isDropped(routes.ofItem(item)); };
      if (std::ranges::any_of(kind.of(course), goes)) dropped += std::erase_if(kind.edit(course), goes);
    }
  });
  return dropped;
}

Message labelOfBranch(const Course& course, const Branch& branch) {
  if (!branch.name.empty()) return Message::verbatim(branch.name);
  return ItemTraits<Branch>::one(indexOfId(course.branches, branch.id) + 1);
}

}  // namespace chicane
