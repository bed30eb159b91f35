#include "core/edit/items.h"

#include <map>

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/clip.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/table/rows.h"
#include "core/geometry/road_index.h"
#include "core/geometry/route_lines.h"
#include "core/geometry/structures.h"

namespace chicane {
namespace {

constexpr int millimetres = 3;

template <class Item>
void moveOrigin(Item& item, const Motion& motion) {
  const Vec2 place = motion.of({item.x, item.y});
  item.x = rounded(place.x, millimetres);
  item.y = rounded(place.y, millimetres);
  if (motion.shift.z != 0) item.z = rounded(item.z + motion.shift.z, millimetres);
}

void turnHeading(double& heading, const Motion& motion) {
  if (motion.turn != 0) heading = rounded(wrapped(heading + degrees(motion.turn), 360.0), 3);
}

void scaleSize(double& size, const Motion& motion, double least, double most) {
  if (motion.scale != 1) size = std::clamp(rounded(size * motion.scale, millimetres), least, most);
}

Vec2 positionOf(const SceneryObject& object, RouteLines& lines) {
  const CentreLine& line = lines.lineOf(object.at);
  const std::optional<double> s = line.distanceOf(object.at);
  return s ? line.at(*s).beside(object.offset) : Vec2(object.x, object.y);
}

void moveObjects(Course& course, const IdSet& ids, const Motion& motion) {
  if (!anySelected(course.objects, ids)) return;
  RouteLines lines(course);
  for (SceneryObject& object : course.objects.edit()) {
    if (!ids.contains(object.id)) continue;
    if (object.at.id == 0 || lines.line(mainRoad).empty()) {
      turnHeading(object.heading, motion);
      moveOrigin(object, motion);
      continue;
    }
    // Among points that move with it, it keeps its place beside their road.
    if (ids.contains(object.at.id)) continue;
    turnHeading(object.heading, motion);
    const Vec2 place = motion.of(positionOf(object, lines));
    const auto [nearest, beside] = lines.nearest(place);
    const CentreLine& line = *nearest;
    if (beside.distance < limits::objectOffset && beside.s >= 0 && beside.s <= line.length()) {
      object.at = line.placeAt(beside.s);
      object.offset = rounded(beside.offset, 2);
      continue;
    }
    // Past the road's end or far from it, the object stands by itself.
    untie(object, line.at(line.onRoad(beside.s)), place);
  }
}

void moveItem(Point& point, const Motion& motion) {
  moveOrigin(point, motion);
  scaleSize(point.radius, motion, 0, limits::radius);
  scaleSize(point.transition, motion, 0, limits::lapLength);
}

void moveItem(Structure& structure, const Motion& motion) {
  moveOrigin(structure, motion);
  turnHeading(structure.heading, motion);
  scaleSize(structure.width, motion, limits::minStructureSize, limits::maxStructureSize);
  scaleSize(structure.depth, motion, limits::minStructureSize, limits::maxStructureSize);
}

void moveItem(Area& area, const Motion& motion) {
  for (Vec2& corner : area.corners) {
    const Vec2 moved = motion.of(corner);
    corner = {rounded(moved.x, 3), rounded(moved.y, 3)};
  }
}

void moveItem(Group& group, const Motion& motion) {
  if (!group.isLinked()) return;
  moveOrigin(group, motion);
  turnHeading(group.heading, motion);
}

void moveItem(Quad& quad, const Motion& motion) {
  moveOrigin(quad.centreShift, {.scale = motion.scale, .turn = motion.turn});
  for (Vec3& corner : quad.corners) moveOrigin(corner, motion);
}

template <class Item>
std::vector<Item> itemsWithout(const SharedList<Item>& items, const IdSet& ids) {
  std::vector<Item> kept = items.items();
  std::erase_if(kept, [&](const Item& item) { return ids.contains(item.id); });
  return kept;
}

IdSet withoutLockedGroups(const Course& course, IdSet ids) {
  for (const Group& group : course.groups) {
    if (group.locked) ids.erase(group.id);
  }
  return ids;
}

Result<EditOutcome> duplicateRows(Course& course, const IdSet& ids) {
  Clip clip = copyRows(course, ids);
  for (Row& row : clip.route.editRows()) row.tag = Tag::none;
  int end = course.route.size();
  while (!ids.contains(course.route.rows()[end - 1].id)) --end;
  return pasteRows(course, clip, end);
}

}  // namespace

void moveItems(Course& course, const IdSet& chosen, const Motion& motion) {
  const IdSet ids = withMembers(course, withoutLockedGroups(course, chosen));
  // Objects go first, while the road that they stand by is where it was.
  moveObjects(course, ids, motion);
  moveBranchPoints(course, ids, motion);
  forEachItemKind([&]<class Item>(ItemTraits<Item>) {
    if constexpr (ItemTraits<Item>::movable && !StandsAtPlace<Item>)
      editSelected<Item>(course, ids, [&](Item& item) { moveItem(item, motion); });
  });
}

Box boundsOfItems(const Course& course, const IdSet& chosen) {
  const IdSet ids = withMembers(course, chosen);
  Box box;
  const auto addCorners = [&](const Quad& quad) {
    for (const Vec3& corner : quad.corners) box.add(Vec2(corner));
  };
  for (const Point& point : course.route.points()) {
    if (ids.contains(point.id)) box.add(point.position());
  }
  for (const Quad& quad : course.quads) {
    if (ids.contains(quad.id)) addCorners(quad);
  }
  for (const Structure& structure : course.structures) {
    if (ids.contains(structure.id)) std::ranges::for_each(quadsOf(structure), addCorners);
  }
  for (const Area& area : course.areas) {
    if (!ids.contains(area.id)) continue;
    for (const Vec2 corner : area.corners) box.add(corner);
  }
  RouteLines lines(course);
  for (const Id id : selectedBranchPoints(course, ids))
    box.add(positionOf(*findBranchPoint(course, id), lines.line(mainRoad)));
  for (const SceneryObject& object : course.objects) {
    if (ids.contains(object.id)) box.add(positionOf(object, lines));
  }
  return box;
}

Notes deleteItems(Course& course, const IdSet& chosen) {
  const IdSet unlocked = withoutLockedGroups(course, chosen);
  const IdSet ids = withMembers(course, unlocked);
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (!ItemTraits<Item>::isRoad && !std::same_as<Item, Branch>) {
      if (anySelected(kind.of(course), ids)) kind.edit(course) = itemsWithout(kind.of(course), ids);
    }
  });
  Notes notes = deleteBranchItems(course, ids);
  if (unlocked != chosen) notes.emplace_back("A locked group was not deleted."_tr);
  const Route& route = course.route;
  if (anySelected(route.rows(), ids)) append(notes, spliceRows(course, itemsWithout(route.rows(), ids)));
  if (anySelected(route.points(), ids))
    append(notes, splicePoints(course, route.withPoints(itemsWithout(route.points(), ids))));
  return notes;
}

Result<EditOutcome> duplicateItems(Course& course, const IdSet& ids) {
  if (anySelected(course.route.rows(), ids)) return duplicateRows(course, ids);
  // A second branch in the same place would be no other way.
  Course originals = course;
  originals.branches = {};
  const IdSet copies = addCopies(course, originals, ids);
  if (copies.empty() && anySelected(course.branches, ids))
    return failure("A branch cannot be duplicated. Draw another with the branch tool."_tr);
  if (const Box box = boundsOfItems(course, copies); !box.empty())
    moveItems(course, copies, {.shift = {std::max(box.size().x, 2.0), 0, 0}});
  return EditOutcome{copies};
}

IdSet addCopies(Course& course, const Course& source, const IdSet& chosen) {
  const IdSet ids = withMembers(source, chosen);
  IdSource fresh(course);
  std::map<Id, Id> newGroups;
  for (const Id group : selectedIn(source.groups, ids)) newGroups[group] = fresh.next();
  IdSet copies;
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (!ItemTraits<Item>::isRoad) {
      for (const Item& item : kind.of(source)) {
        if (!ids.contains(item.id)) continue;
        Item& copy = kind.edit(course).emplace_back(item);
        copy.id = newGroups.contains(item.id) ? newGroups.at(item.id) : fresh.next();
        if constexpr (std::same_as<Item, Group>) copy.locked = false;
        if constexpr (JoinsGroups<Item>) {
          if (newGroups.contains(item.group)) {
            copy.group = newGroups.at(item.group);
            continue;
          }
        }
        copies.insert(copy.id);
      }
    }
  });
  return copies;
}

EditOutcome insertPoint(Course& course, int index, Vec2 place) {
  constexpr double usualTransition = 12;
  Point point{.transition = usualTransition};
  point.moveTo(place);
  if (const auto count = static_cast<int>(course.route.points().size()); count > 0) {
    const auto neighbour = [&](int i) {
      return course.route.points()[course.route.closed ? wrapped(i, count) : std::clamp(i, 0, count - 1)];
    };
    const Point from = neighbour(index - 1);
    const Point to = neighbour(index);
    const double t = nearestFraction(place, from.position(), to.position());
    point.z = rounded(mix(from.z, to.z, t), 2);
    if (from.width || to.width)
      point.width = rounded(mix(from.width.value_or(course.road.width), to.width.value_or(course.road.width), t), 2);
  }
  std::vector<Point> points = course.route.points().items();
  points.insert(points.begin() + index, point);
  Notes notes = splicePoints(course, course.route.withPoints(std::move(points)));
  return {IdSet{course.route.points()[index].id}, std::move(notes)};
}

int bestInsertionIndex(const Course& course, Vec2 place) {
  const auto count = static_cast<int>(course.route.points().size());
  if (count < 2) return count;
  int best = count;
  double least = course.route.closed ? infinity : glm::distance(course.route.points().back().position(), place);
  for (int i = 1; i <= (course.route.closed ? count : count - 1); ++i) {
    const Vec2 from = course.route.points()[i - 1].position();
    const Vec2 to = course.route.points()[i % count].position();
    if (const double detour = glm::distance(from, place) + glm::distance(place, to) - glm::distance(from, to);
        detour < least) {
      least = detour;
      best = i;
    }
  }
  return best;
}

void keepOneStart(Course& course, Id start) {
  for (Point& point : course.route.editPoints()) {
    if (point.tag == Tag::start && point.id != start) point.tag = Tag::none;
  }
}

void untie(SceneryObject& object, const Station& road, Vec2 place) {
  object.at = {};
  object.offset = 0;
  object.x = rounded(place.x, 2);
  object.y = rounded(place.y, 2);
  object.z = rounded(road.z, 2);
  turnHeading(object.heading, {.turn = road.heading});
}

void keepStartAmong(Course& course, const IdSet& ids) {
  const SharedList<Point>& points = course.route.points();
  const auto isChosenStart = [&](const Point& point) { return point.tag == Tag::start && ids.contains(point.id); };
  const Point* const start = std::ranges::find_if(points, isChosenStart);
  if (start != points.end()) keepOneStart(course, start->id);
}

}  // namespace chicane
