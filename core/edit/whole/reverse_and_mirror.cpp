#include "core/course/object_kinds.h"
#include "core/course/pose.h"
#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/look/skipped_objects.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/road/road_properties.h"
#include "core/edit/table/reversed_rows.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/start_pose.h"
#include "core/edit/whole/whole_course.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/road_index.h"
#include "core/geometry/traffic_lanes.h"

namespace chicane {
namespace {
Side otherSide(Side side) {
  if (side == Side::both || side == Side::road) return side;
  return side == Side::left ? Side::right : Side::left;
}

void swapSides(Course& course) {
  for (Zone& zone : course.zones.edit()) {
    zone.side = otherSide(zone.side);
    if (zone.across) zone.across = Vec2(0 - zone.across->y, 0 - zone.across->x);
  }
  for (SceneryRule& rule : course.scenery.edit()) {
    rule.side = otherSide(rule.side);
    rule.kind = std::string(mirrorImageOf(rule.kind));
    if (rule.side == Side::road) rule.offset = 0 - rule.offset;
    for (SkippedObject& skipped : rule.skip) skipped.number += rule.objectsInRow() - 1 - 2 * rule.columnOf(skipped);
  }
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) point.offset = 0 - point.offset;
  }
  for (SceneryObject& object : course.objects.edit()) {
    object.offset = 0 - object.offset;
    object.kind = std::string(mirrorImageOf(object.kind));
  }
}

Route reversedTable(const Course& course, const CentreLine& line) {
  std::vector<Segment> segments(line.segments().rbegin(), line.segments().rend());
  for (Segment& segment : segments) segment.curve = 0 - segment.curve;
  Course table = bareTable(course, {});
  table.route = tableMatching(course.route.withRows(reversedRows(course)), course, segments);
  table.route.start = poseAt(line.samples().back(), course.route.start, true);
  assignIds(table);

  const auto rowBeginningAt = [&](double oldDistance) {
    const int segment = roundToInt((line.length() - oldDistance) / line.segmentLength());
    return splitAtSegment(table, segment % static_cast<int>(segments.size()));
  };
  for (const double s : propertyBoundaries(course)) rowBeginningAt(s);
  for (const Anchor& anchor : line.anchors()) {
    if (course.route.tagAt(anchor.index) == Tag::checkpoint)
      table.route.setTag(rowBeginningAt(anchor.begin), Tag::checkpoint);
  }
  // The ids that the cuts were given are free in the bare table only.
  for (Row& row : table.route.editRows()) {
    if (line.anchorOf(row.id) == nullptr) row.id = 0;
  }
  return table.route;
}

Route reversedPoints(const Route& route) {
  std::vector<Point> points = route.points().items();
  if (!route.closed && points.front().tag == Tag::start) {
    points.front().tag = Tag::none;
    if (points.back().tag == Tag::none) points.back().tag = Tag::start;
  }
  std::reverse(points.begin() + (route.closed ? 1 : 0), points.end());
  return route.withPoints(std::move(points));
}

/// The properties of the rows or points that have a checkpoint, in driving order.
std::vector<Properties> checkpointProperties(const Course& course) {
  const Ruler ruler(course);
  std::vector<Properties> found;
  for (const Anchor& anchor : ruler.anchors()) {
    if (course.route.tagAt(anchor.index) == Tag::checkpoint) found.push_back(course.route.propertiesAt(anchor.index));
  }
  return found;
}

/// Visits the properties of each row or point that has a checkpoint, in driving order.
void editCheckpointProperties(Course& course, const std::function<void(Properties&)>& edit) {
  const Ruler ruler(course);
  for (const Anchor& anchor : ruler.anchors()) {
    if (course.route.tagAt(anchor.index) != Tag::checkpoint) continue;
    Properties properties = course.route.propertiesAt(anchor.index);
    edit(properties);
    course.route.setProperties(anchor.index, std::move(properties));
  }
}

/// A bonus belongs to its gate, and not to the road after it as other properties do.
std::vector<std::optional<Property>> takeTimeBonuses(Course& course) {
  std::vector<std::optional<Property>> bonuses;
  editCheckpointProperties(course, [&](Properties& properties) {
    const auto bonus = std::ranges::find(properties, timeBonusName, &Property::name);
    bonuses.push_back(bonus == properties.end() ? std::nullopt : std::optional(*bonus));
    if (bonus != properties.end()) properties.erase(bonus);
  });
  return bonuses;
}

void returnTimeBonusesInReverse(Course& course, std::vector<std::optional<Property>> bonuses) {
  editCheckpointProperties(course, [&](Properties& properties) {
    if (bonuses.empty()) return;
    if (const std::optional<Property>& bonus = bonuses.back()) {
      std::erase_if(properties, [](const Property& other) { return other.name == timeBonusName; });
      properties.push_back(*bonus);
    }
    bonuses.pop_back();
  });
}

/// Each change of theme now leads into the theme that used to lead up to it.
void reverseThemes(Course& course, const CentreLine& line) {
  std::ranges::stable_sort(course.themeChanges, {},
                           [&](const ThemeChange& change) { return line.distanceOf(change.at); });
  for (ThemeChange& change : course.themeChanges) std::swap(change.theme, course.theme);
}

/// Until the branches are turned round too, they have no shape by which their rules' gaps could be counted.
void restoreGapsOnBranches(Course& course, const SharedList<SceneryRule>& before) {
  const RouteFinder routes(course);
  for (const SceneryRule& rule : before) {
    if (routes.of(rule.stretch) == mainRoad) continue;
    editSelected<SceneryRule>(course, {rule.id}, [&](SceneryRule& edited) { edited.skip = rule.skip; });
  }
}

void mirrorTraffic(Course& course) {
  const RouteFinder routes(course);
  for (TrafficRule& rule : course.traffic.edit()) {
    const int lanes = trafficLaneCount(lineOfRoute(course, routes.of(rule.stretch)), rule);
    const Lanes own = lanesOf(rule, lanes, course);
    const bool namesNoLanes = !rule.firstLane && !rule.lastLane;
    if (namesNoLanes || (own.first == 1 && own.last == lanes)) continue;
    rule.firstLane = lanes + 1 - own.last;
    rule.lastLane = lanes + 1 - own.first;
  }
}

}  // namespace

Notes reverseCourse(Course& course) {
  const CentreLine line(course);
  if (line.empty()) return {};
  std::vector<std::optional<Property>> bonuses = takeTimeBonuses(course);
  std::vector<Properties> gatesBefore = checkpointProperties(course);
  std::ranges::reverse(gatesBefore);
  pinSkippedObjects(course);
  const std::vector<Ruler> branchesBefore = rulersOfBranches(course);
  reverseThemes(course, line);
  swapSides(course);
  Route reversed = course.route.isTable() ? reversedTable(course, line) : reversedPoints(course.route);
  const DistanceMap fromEnd = [length = line.length()](double s) { return length - s; };
  const SharedList<SceneryRule> rulesBefore = course.scenery;
  Notes notes = recutRoad(course, std::move(reversed), fromEnd, Direction::reversed);
  restoreGapsOnBranches(course, rulesBefore);
  append(notes, reverseBranches(course, branchesBefore));
  renumberSkippedObjects(course);
  if (checkpointProperties(course) != gatesBefore)
    notes.emplace_back(
        "Properties stay on their road, so some checkpoints now have those of the road that led up to them."_tr);
  returnTimeBonusesInReverse(course, std::move(bonuses));
  return notes;
}

void mirrorCourse(Course& course) {
  const CentreLine line(course);
  const double axis =
      course.route.isTable() || line.empty() ? course.route.start.x : rounded(RoadIndex(line).bounds().centre().x, 0);
  const auto reflect = [axis](double& x) { x = rounded(2 * axis - x, 6); };
  const auto turnBack = [](double& heading) { heading = rounded(wrapped(-heading, 360.0), 8); };
  mirrorTraffic(course);
  swapSides(course);
  turnBack(course.route.start.heading);
  for (Row& row : course.route.editRows()) row.curve = 0 - row.curve;
  for (Point& point : course.route.editPoints()) reflect(point.x);
  for (SceneryObject& object : course.objects.edit()) {
    if (!object.at.isTied()) reflect(object.x);
    turnBack(object.heading);
  }
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) {
      if (!point.at.isTied()) reflect(point.x);
    }
  }
  for (Area& area : course.areas.edit()) {
    for (Vec2& corner : area.corners) reflect(corner.x);
  }
  for (Structure& structure : course.structures.edit()) {
    reflect(structure.x);
    turnBack(structure.heading);
    // Any other is the same either way, and can stay in a file of version 1.
    if (!structure.openings.empty() || structure.storeys > 1) structure.mirrored = !structure.mirrored;
  }
  for (Quad& quad : course.quads.edit()) {
    // The corners change order too, so that the same side faces out.
    quad.corners = {quad.corners[1], quad.corners[0], quad.corners[3], quad.corners[2]};
    for (Vec3& corner : quad.corners) reflect(corner.x);
    quad.centreShift.x = 0 - quad.centreShift.x;
    if (quad.partAcross) quad.partAcross = 1.0 - Vec2(quad.partAcross->y, quad.partAcross->x);
  }
  for (Group& group : course.groups.edit()) group = posed(group, {.position = {2 * axis, 0, 0}, .mirrored = true});
}

}  // namespace chicane
