#include "core/course/item_kinds.h"

#include "core/course/limits.h"

namespace chicane {

IdSet selectedBranchPoints(const Course& course, const IdSet& ids) {
  IdSet found;
  for (const Branch& branch : course.branches) {
    for (const BranchPoint& point : branch.points) {
      if (ids.contains(point.id)) found.insert(point.id);
    }
  }
  return found;
}

const BranchPoint* findBranchPoint(const Course& course, Id id) {
  for (const Branch& branch : course.branches) {
    if (const BranchPoint* const point = findById(branch.points, id)) return point;
  }
  return nullptr;
}

IdSet existingItems(const Course& course, const IdSet& ids) {
  IdSet found = selectedBranchPoints(course, ids);
  forEachItemKind([&](auto kind) {
    if (found.size() < ids.size()) found.merge(selectedIn(kind.of(course), ids));
  });
  return found;
}

IdSet movableItems(const Course& course, const IdSet& ids) {
  IdSet found = selectedBranchPoints(course, ids);
  forEachItemKind([&](auto kind) {
    if (kind.movable) found.merge(selectedIn(kind.of(course), ids));
  });
  return found;
}

IdSet withMembers(const Course& course, IdSet ids) {
  if (!anySelected(course.groups, ids)) return ids;
  forEachMemberKind([&](auto kind) {
    for (const auto& item : kind.of(course)) {
      if (item.group != 0 && ids.contains(item.group)) ids.insert(item.id);
    }
  });
  return ids;
}

const Group* groupOf(const Course& course, Id item) {
  const Group* group = nullptr;
  if (course.groups.empty()) return group;
  forEachMemberKind([&](auto kind) {
    const auto* const member = findById(kind.of(course), item);
    if (member != nullptr && member->group != 0) group = findById(course.groups, member->group);
  });
  return group;
}

IdSet itemsInTable(const Course& course, ItemTable table) {
  IdSet found;
  forEachItemKind([&](auto kind) {
    if (kind.table != table) return;
    for (const auto& item : kind.of(course)) found.insert(item.id);
  });
  return found;
}

std::optional<ItemTable> tableOf(const Course& course, Id id) {
  if (findBranchPoint(course, id) != nullptr) return ItemTraits<Branch>::table;
  std::optional<ItemTable> table;
  forEachItemKind([&](auto kind) {
    if (!table && indexOfId(kind.of(course), id) >= 0) table = kind.table;
  });
  return table;
}

int numberInTable(const Course& course, Id id) {
  const std::optional<ItemTable> table = tableOf(course, id);
  const Group* const group = table == ItemTable::quads ? groupOf(course, id) : nullptr;
  int listed = 0;
  int number = 0;
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if (kind.table != table) return;
    for (const Item& item : kind.of(course)) {
      // The Quads table shows a group as one row, and its members count within it.
      Id within = 0;
      if constexpr (JoinsGroups<Item>) within = table == ItemTable::quads ? item.group : 0;
      if (within == (group != nullptr ? group->id : 0)) ++listed;
      if (item.id == id) number = listed;
    }
  });
  return number;
}

void forEachPlace(const Course& course, const std::function<void(const Place&)>& visit) {
  const auto visitTied = [&](const Place& place) {
    if (place.isTied()) visit(place);
  };
  for (const ThemeChange& change : course.themeChanges) visitTied(change.at);
  for (const Dismissal& dismissal : course.dismissed) visitTied(dismissal.at);
  for (const Branch& branch : course.branches) {
    visitTied(branch.from);
    visitTied(branch.to);
  }
  forEachItem(course, [&]<class Item>(const Item& item) {
    if constexpr (StandsAtPlace<Item>) visitTied(item.at);
    if constexpr (CoversStretch<Item>) {
      visitTied(item.stretch.from);
      visitTied(item.stretch.to);
    }
  });
}

IdSource::IdSource(const Course& course, const Route& route) {
  const auto forEachId = [&](const auto& visit) {
    forEachItem(course, [&](const auto& item) { visit(item.id); });
    for (const Row& row : route.rows()) visit(row.id);
    for (const Point& point : route.points()) visit(point.id);
  };
  forEachId([&](Id id) { last_ = std::max(last_, id); });
  if (last_ < limits::id / 2) return;
  last_ = 0;
  forEachId([&](Id id) { taken_.insert(id); });
}

Id IdSource::next() {
  ++last_;
  while (taken_.contains(last_)) ++last_;
  return last_;
}

IdSet assignIds(Course& course) {
  std::optional<IdSource> source;
  IdSet fresh;
  const auto fill = [&](auto&& items) {
    if (!source) source.emplace(course);
    for (auto& item : items) {
      if (item.id != 0) continue;
      item.id = source->next();
      fresh.insert(fresh.end(), item.id);
    }
  };
  forEachItemKind([&](auto kind) {
    if (indexOfId(kind.of(course), 0) >= 0) fill(kind.edit(course));
  });
  for (std::size_t i = 0; i < course.branches.size(); ++i) {
    if (indexOfId(course.branches[i].points, 0) >= 0) fill(course.branches.edit()[i].points);
  }
  return fresh;
}

Course withoutUnusedIds(Course course) {
  IdSet referredTo;
  forEachPlace(course, [&](const Place& place) { referredTo.insert(place.id); });
  forEachMemberKind([&](auto kind) {
    for (const auto& item : kind.of(course)) referredTo.insert(item.group);
  });
  const auto clear = [&](auto&& items) {
    for (auto& item : items) {
      if (!referredTo.contains(item.id)) item.id = 0;
    }
  };
  forEachItemKind([&](auto kind) { clear(kind.edit(course)); });
  for (Branch& branch : course.branches.edit()) clear(branch.points);
  return course;
}

}  // namespace chicane
