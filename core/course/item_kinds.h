#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>

#include "core/base/message.h"
#include "core/course/course.h"

// An item is anything with an id. One entry here gives a kind of item its ids, validation, selection, deletion,
// duplication, clipboard, history, a table to be listed in and a form in the inspector.

namespace chicane {

/// The tables that list items.
enum class ItemTable : std::uint8_t { segments, points, scenery, quads, zones, race };

template <class Item>
struct ItemTraits;

/// What the rows or points of a route share: they come and go only through core/edit/road/road_edit.h.
struct RoadItemTraits {
  static constexpr bool isRoad = true;
};

template <class Kind, SharedList<Kind> Course::*List>
struct ListedItemTraits {
  using Item = Kind;
  static constexpr bool isRoad = false;
  static const SharedList<Item>& of(const Course& course) { return course.*List; }
  static std::vector<Item>& edit(Course& course) { return (course.*List).edit(); }
};

template <>
struct ItemTraits<Row> : RoadItemTraits {
  using Item = Row;
  static const SharedList<Row>& of(const Course& course) { return course.route.rows(); }
  static std::span<Row> edit(Course& course) { return course.route.editRows(); }
  static constexpr ItemTable table = ItemTable::segments;
  static constexpr bool movable = false;
  static constexpr auto one = "Row {}"_tr;
  static constexpr auto many = "{} rows"_tr;
};

template <>
struct ItemTraits<Point> : RoadItemTraits {
  using Item = Point;
  static const SharedList<Point>& of(const Course& course) { return course.route.points(); }
  static std::span<Point> edit(Course& course) { return course.route.editPoints(); }
  static constexpr ItemTable table = ItemTable::points;
  static constexpr bool movable = true;
  static constexpr auto one = "Point {}"_tr;
  static constexpr auto many = "{} points"_tr;
};

template <>
struct ItemTraits<SceneryRule> : ListedItemTraits<SceneryRule, &Course::scenery> {
  static constexpr ItemTable table = ItemTable::scenery;
  static constexpr bool movable = false;
  static constexpr auto one = "Scenery rule {}"_tr;
  static constexpr auto many = "{} scenery rules"_tr;
};

template <>
struct ItemTraits<SceneryObject> : ListedItemTraits<SceneryObject, &Course::objects> {
  static constexpr ItemTable table = ItemTable::scenery;
  static constexpr bool movable = true;
  static constexpr auto one = "Object {}"_tr;
  static constexpr auto many = "{} objects"_tr;
};

template <>
struct ItemTraits<Quad> : ListedItemTraits<Quad, &Course::quads> {
  static constexpr ItemTable table = ItemTable::quads;
  static constexpr bool movable = true;
  static constexpr auto one = "Quad {}"_tr;
  static constexpr auto many = "{} quads"_tr;
};

template <>
struct ItemTraits<Structure> : ListedItemTraits<Structure, &Course::structures> {
  static constexpr ItemTable table = ItemTable::quads;
  static constexpr bool movable = true;
  static constexpr auto one = "Structure {}"_tr;
  static constexpr auto many = "{} structures"_tr;
};

template <>
struct ItemTraits<Group> : ListedItemTraits<Group, &Course::groups> {
  static constexpr ItemTable table = ItemTable::quads;
  static constexpr bool movable = true;
  static constexpr auto one = "Group {}"_tr;
  static constexpr auto many = "{} groups"_tr;
};

template <>
struct ItemTraits<Zone> : ListedItemTraits<Zone, &Course::zones> {
  static constexpr ItemTable table = ItemTable::zones;
  static constexpr bool movable = false;
  static constexpr auto one = "Zone {}"_tr;
  static constexpr auto many = "{} zones"_tr;
};

template <>
struct ItemTraits<Area> : ListedItemTraits<Area, &Course::areas> {
  static constexpr ItemTable table = ItemTable::zones;
  static constexpr bool movable = true;
  static constexpr auto one = "Area {}"_tr;
  static constexpr auto many = "{} areas"_tr;
};

template <>
struct ItemTraits<Branch> : ListedItemTraits<Branch, &Course::branches> {
  static constexpr ItemTable table = ItemTable::race;
  static constexpr bool movable = false;
  static constexpr auto one = "Branch {}"_tr;
  static constexpr auto many = "{} branches"_tr;
};

template <>
struct ItemTraits<TrafficRule> : ListedItemTraits<TrafficRule, &Course::traffic> {
  static constexpr ItemTable table = ItemTable::race;
  static constexpr bool movable = false;
  static constexpr auto one = "Traffic rule {}"_tr;
  static constexpr auto many = "{} traffic rules"_tr;
};

/// Calls `visit(ItemTraits<Item>())` for each kind, in the order in which a table lists them.
template <class Visit>
void forEachItemKind(const Visit& visit) {
  visit(ItemTraits<Row>());
  visit(ItemTraits<Point>());
  visit(ItemTraits<SceneryRule>());
  visit(ItemTraits<SceneryObject>());
  visit(ItemTraits<Group>());
  visit(ItemTraits<Structure>());
  visit(ItemTraits<Quad>());
  visit(ItemTraits<Zone>());
  visit(ItemTraits<Area>());
  visit(ItemTraits<Branch>());
  visit(ItemTraits<TrafficRule>());
}

/// It covers a stretch of road, which follows every edit of that road.
template <class Item>
concept CoversStretch = std::same_as<decltype(Item::stretch), Stretch>;

/// It can stand at a place on the road.
template <class Item>
concept StandsAtPlace = std::same_as<decltype(Item::at), Place>;

/// It can be a member of a group.
template <class Item>
concept JoinsGroups = std::same_as<decltype(Item::group), Id>;

template <class Visit>
void forEachMemberKind(const Visit& visit) {
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (JoinsGroups<Item>) visit(kind);
  });
}

/// Also the points of branches, which have ids but no list of their own.
template <class Visit>
void forEachItem(const Course& course, const Visit& visit) {
  forEachItemKind([&](auto kind) {
    for (const auto& item : kind.of(course)) visit(item);
  });
  for (const Branch& branch : course.branches) {
    for (const BranchPoint& point : branch.points) visit(point);
  }
}

/// Tells whether a set holds an id. In a long list, it rules most ids out without a search.
class IdFilter {
 public:
  explicit IdFilter(const IdSet& ids)
      : ids_(ids), least_(ids.empty() ? 1 : *ids.begin()), greatest_(ids.empty() ? 0 : *ids.rbegin()) {}
  bool operator()(Id id) const { return id >= least_ && id <= greatest_ && ids_.contains(id); }

 private:
  const IdSet& ids_;
  Id least_;
  Id greatest_;
};

template <class Item>
bool anySelected(const SharedList<Item>& items, const IdSet& ids) {
  return !ids.empty() && std::ranges::any_of(items, IdFilter(ids), &Item::id);
}

template <class Item>
IdSet selectedIn(const SharedList<Item>& items, const IdSet& ids) {
  const IdFilter isSelected(ids);
  IdSet found;
  for (const Item& item : items) {
    if (found.size() == ids.size()) break;
    if (isSelected(item.id)) found.insert(item.id);
  }
  return found;
}

/// Lets `change` edit each of these items. A list that holds none of them stays shared.
template <class Item, class Change>
void editSelected(Course& course, const IdSet& ids, const Change& change) {
  if (!anySelected(ItemTraits<Item>::of(course), ids)) return;
  for (Item& item : ItemTraits<Item>::edit(course)) {
    if (ids.contains(item.id)) change(item);
  }
}

IdSet selectedBranchPoints(const Course& course, const IdSet& ids);
/// Null when no branch has such a point.
const BranchPoint* findBranchPoint(const Course& course, Id id);

template <class Change>
void editBranchPoints(Course& course, const IdSet& ids, const Change& change) {
  if (selectedBranchPoints(course, ids).empty()) return;
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) {
      if (ids.contains(point.id)) change(point);
    }
  }
}

/// As `editSelected`, for items of every kind.
template <class Change>
void editAllSelected(Course& course, const IdSet& ids, const Change& change) {
  forEachItemKind([&]<class Item>(ItemTraits<Item>) { editSelected<Item>(course, ids, change); });
  editBranchPoints(course, ids, change);
}

/// Null when the course has no such item.
template <class Item>
Item* editById(Course& course, Id id) {
  const int index = indexOfId(ItemTraits<Item>::of(course), id);
  return index < 0 ? nullptr : &ItemTraits<Item>::edit(course)[index];
}

/// Those of `ids` that the course has.
IdSet existingItems(const Course& course, const IdSet& ids);

/// Those that have a place in plan and move as a whole.
IdSet movableItems(const Course& course, const IdSet& ids);

/// With the members of the groups among them.
IdSet withMembers(const Course& course, IdSet ids);
/// Null for an item that is in none.
const Group* groupOf(const Course& course, Id item);
IdSet itemsInTable(const Course& course, ItemTable table);

std::optional<ItemTable> tableOf(const Course& course, Id id);

/// The item's number in its table, from 1; 0 if the course has no such item.
int numberInTable(const Course& course, Id id);

/// Visits every place that is tied to a row or point.
void forEachPlace(const Course& course, const std::function<void(const Place&)>& visit);

/// Deals out ids that a course does not use.
class IdSource {
 public:
  /// `route` is about to go into the course, and its ids are taken too.
  explicit IdSource(const Course& course, const Route& route = {});
  Id next();

 private:
  Id last_ = 0;
  /// Only where the ids above the highest could run out, so that gaps have to be found.
  IdSet taken_;
};

/// Gives a fresh id to everything that has none, and returns those ids.
IdSet assignIds(Course& course);

/// As a file holds it: only a row or point that a place refers to, or a group that has members, has an id.
Course withoutUnusedIds(Course course);

}  // namespace chicane
