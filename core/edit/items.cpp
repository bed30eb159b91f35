#include "core/edit/items.h"

#include "core/course/limits.h"
#include "core/edit/places.h"
#include "core/edit/rows.h"
#include "core/geometry/road_index.h"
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

Vec2 positionOf(const SceneryObject& object, const CentreLine& line) {
  const std::optional<double> s = line.distanceOf(object.at);
  return s ? line.at(*s).beside(object.offset) : Vec2(object.x, object.y);
}

void moveObjects(Course& course, const IdSet& ids, const Motion& motion) {
  if (std::ranges::none_of(course.objects, [&](const SceneryObject& object) { return ids.contains(object.id); }))
    return;
  const CentreLine line(course);
  const RoadIndex index(line);
  for (SceneryObject& object : course.objects) {
    if (!ids.contains(object.id)) continue;
    if (object.at.id == 0 || line.empty()) {
      turnHeading(object.heading, motion);
      moveOrigin(object, motion);
      continue;
    }
    // Among points that move with it, it keeps its place beside their road.
    if (ids.contains(object.at.id)) continue;
    turnHeading(object.heading, motion);
    const Vec2 place = motion.of(positionOf(object, line));
    const Projection beside = index.follow(place, index.nearest(place).s);
    if (beside.distance < limits::objectOffset && beside.s >= 0 && beside.s <= line.length()) {
      object.at = line.placeAt(beside.s);
      object.offset = rounded(beside.offset, 2);
      continue;
    }
    // Past the road's end or far from it, the object stands by itself.
    const Station station = line.at(line.onRoad(beside.s));
    object.at = {};
    object.offset = 0;
    object.x = rounded(place.x, 2);
    object.y = rounded(place.y, 2);
    object.z = rounded(station.z, 2);
    turnHeading(object.heading, {.turn = station.heading});
  }
}

template <class Item>
void appendCopies(std::vector<Item>& items, const IdSet& ids) {
  for (std::size_t i = 0, count = items.size(); i < count; ++i) {
    if (!ids.contains(items[i].id)) continue;
    items.push_back(items[i]);
    items.back().id = 0;
  }
}

}  // namespace

void moveItems(Course& course, const IdSet& ids, const Motion& motion) {
  moveObjects(course, ids, motion);
  for (Point& point : course.points) {
    if (!ids.contains(point.id)) continue;
    moveOrigin(point, motion);
    scaleSize(point.radius, motion, 0, limits::radius);
    scaleSize(point.transition, motion, 0, limits::lapLength);
  }
  for (Structure& structure : course.structures) {
    if (!ids.contains(structure.id)) continue;
    moveOrigin(structure, motion);
    turnHeading(structure.heading, motion);
    scaleSize(structure.width, motion, limits::minStructureSize, limits::maxStructureSize);
    scaleSize(structure.depth, motion, limits::minStructureSize, limits::maxStructureSize);
  }
  for (Quad& quad : course.quads) {
    if (!ids.contains(quad.id)) continue;
    for (Vec3& corner : quad.corners) moveOrigin(corner, motion);
  }
}

Box boundsOfItems(const Course& course, const IdSet& ids) {
  Box box;
  const auto addCorners = [&](const Quad& quad) {
    for (const Vec3& corner : quad.corners) box.add(Vec2(corner));
  };
  for (const Point& point : course.points) {
    if (ids.contains(point.id)) box.add(point.position());
  }
  for (const Quad& quad : course.quads) {
    if (ids.contains(quad.id)) addCorners(quad);
  }
  for (const Structure& structure : course.structures) {
    if (ids.contains(structure.id)) std::ranges::for_each(quadsOf(structure), addCorners);
  }
  std::optional<CentreLine> line;
  for (const SceneryObject& object : course.objects) {
    if (ids.contains(object.id)) box.add(positionOf(object, line ? *line : line.emplace(course)));
  }
  return box;
}

void deleteItems(Course& course, const IdSet& ids) {
  const CentreLine before(course);
  forEachIdList(course,
                [&](auto& items) { std::erase_if(items, [&](const auto& item) { return ids.contains(item.id); }); });
  if (course.rows.size() + course.points.size() != before.anchors().size()) reanchorByIds(course, before);
}

IdSet duplicateItems(Course& course, const IdSet& ids) {
  IdSet copies = duplicateRows(course, ids);
  appendCopies(course.scenery, ids);
  appendCopies(course.objects, ids);
  appendCopies(course.quads, ids);
  appendCopies(course.structures, ids);
  IdSet placed = assignIds(course);
  if (const Box box = boundsOfItems(course, placed); !box.empty())
    moveItems(course, placed, {.shift = {std::max(box.size().x, 2.0), 0, 0}});
  copies.merge(placed);
  return copies;
}

Id insertPoint(Course& course, int index, Vec2 place) {
  constexpr double usualTransition = 12;
  const CentreLine before(course);
  Point point{.transition = usualTransition};
  point.moveTo(place);
  if (const auto count = static_cast<int>(course.points.size()); count > 0) {
    const auto neighbour = [&](int i) {
      return course.points[course.closed ? wrapped(i, count) : std::clamp(i, 0, count - 1)];
    };
    const Point from = neighbour(index - 1);
    const Point to = neighbour(index);
    const double t = nearestFraction(place, from.position(), to.position());
    point.z = rounded(mix(from.z, to.z, t), 2);
    if (from.width || to.width)
      point.width = rounded(mix(from.width.value_or(course.road.width), to.width.value_or(course.road.width), t), 2);
  }
  course.layout = Layout::points;
  course.points.insert(course.points.begin() + index, point);
  assignIds(course);
  reanchorByIds(course, before);
  return course.points[index].id;
}

int bestInsertionIndex(const Course& course, Vec2 place) {
  const auto count = static_cast<int>(course.points.size());
  if (count < 2) return count;
  int best = count;
  double least = course.closed ? infinity : glm::distance(course.points.back().position(), place);
  for (int i = 1; i <= (course.closed ? count : count - 1); ++i) {
    const Vec2 from = course.points[i - 1].position();
    const Vec2 to = course.points[i % count].position();
    if (const double detour = glm::distance(from, place) + glm::distance(place, to) - glm::distance(from, to);
        detour < least) {
      least = detour;
      best = i;
    }
  }
  return best;
}

void keepOneStart(Course& course, Id start) {
  for (Point& point : course.points) {
    if (point.tag == Tag::start && point.id != start) point.tag = Tag::none;
  }
}

}  // namespace chicane
