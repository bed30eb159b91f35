#include "core/edit/whole_course.h"

#include "core/course/limits.h"
#include "core/course/object_kinds.h"
#include "core/course/pose.h"
#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/look/skipped_objects.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/road/road_properties.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/own_pieces.h"
#include "core/edit/table/reversed_rows.h"
#include "core/edit/table/rows.h"
#include "core/edit/validate.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/road_index.h"
#include "core/geometry/traffic_lanes.h"

namespace chicane {
namespace {

StartPose poseAt(const Station& station, const StartPose& old, bool backwards) {
  const double grade = std::clamp(station.grade, -limits::startGrade, limits::startGrade);
  return {rounded(station.position.x, 6),
          rounded(station.position.y, 6),
          rounded(std::clamp(station.z, -limits::coordinate, limits::coordinate), 6),
          rounded(wrapped(degrees(station.heading) + (backwards ? 180 : 0), 360.0), 8),
          rounded(backwards ? -grade : grade, 9),
          old.unknown};
}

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

/// The table in another profile and `scale` times the size, in which each row turns and climbs as it did.
Result<Route> recountedTable(const Course& course, const Profile& profile, double scale) {
  const double factor = scale * course.profile.segmentMetres / profile.segmentMetres;
  const double valueFactor = course.profile.bendPerUnit() / profile.bendPerUnit();
  const int oldTotal = segmentCount(course.route.rows());
  if (oldTotal * factor > limits::segments + 0.5) {
    return failure("The lap would have {:.0f} segments, and the limit is {}."_tr(oldTotal * factor, limits::segments));
  }
  std::vector<Row> rows;
  std::vector<Vec2> bends;
  int oldEnd = 0;
  int newEnd = 0;
  // A row that rounds to nothing leaves its bend and its rise to the next.
  Vec2 owed(0);
  double owedRise = 0;
  for (int index = 0; index < std::ssize(course.route.rows()); ++index) {
    Row row = course.route.rows()[index];
    oldEnd += row.count;
    owed += Vec2(row.curve, row.pitch) * (shareOfRow(course, index) * valueFactor);
    const bool needed = oldEnd == oldTotal || row.tag != Tag::none || !row.properties.empty() || !row.name.empty();
    owedRise += row.rise * scale;
    row.count = std::max(roundToInt(oldEnd * factor) - newEnd, needed ? 1 : 0);
    if (row.count == 0) continue;
    row.rise = rounded(std::exchange(owedRise, 0), 6);
    if (row.rise != 0) row.count = std::max(row.count, 2);
    if (row.blend) row.blend = std::min(roundToInt(*row.blend * factor), limits::segments);
    if (row.leave) row.leave = std::min(roundToInt(*row.leave * factor), row.count);
    row.curve = row.pitch = 0;
    newEnd += row.count;
    rows.push_back(std::move(row));
    bends.push_back(std::exchange(owed, Vec2(0)));
  }
  Course table = bareTable(course, std::move(rows));
  table.profile = profile;
  for (int index = 0; index < std::ssize(bends); ++index) addBend(table, index, bends[index]);
  return table.route;
}

/// Gives a table another profile and length, and keeps its shape as nearly as whole counts can.
Result<Notes> recountRows(Course& course, const Profile& profile, double length) {
  const CentreLine before(course);
  const Result<Route> table = recountedTable(course, profile, length / before.length());
  if (!table) return failure(table.error());
  // What stands on a row stays on it, wherever the rounding of the counts has put that.
  Notes notes = recutRoad(course, *table, distancesByIds(before.ruler(), Ruler(*table, course.profile)));
  course.profile = profile;
  if (Result<> valid = validate(course); !valid) return failure(valid.error());
  if (!before.loops() || !before.gap().meetsInHeight()) return notes;
  Result<Notes> closed = closeLap(course);
  if (!closed) return closed;
  append(notes, *closed);
  return notes;
}

IdSet idsOfAreas(const Course& course) { return movableItems(course, itemsInTable(course, ItemTable::zones)); }

void scaleBranches(Course& course, const Motion& motion) {
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) {
      const Vec2 place = point.at.isTied() ? Vec2(point.x, point.y) : motion.of({point.x, point.y});
      point.x = rounded(place.x, 3);
      point.y = rounded(place.y, 3);
      for (double* const length : {&point.offset, &point.radius, &point.transition})
        *length = rounded(*length * motion.scale, 3);
      if (point.z) point.z = rounded(*point.z * motion.scale, 3);
    }
  }
}

void scalePoints(Course& course, const CentreLine& line, double factor) {
  IdSet all = idsOfAreas(course);
  for (Point& point : course.route.editPoints()) {
    all.insert(point.id);
    point.z = rounded(point.z * factor, 3);
  }
  const Motion motion{.pivot = RoadIndex(line).bounds().centre(), .scale = factor};
  scaleBranches(course, motion);
  moveItems(course, all, motion);
}

/// What began or ended with the lap is tied to the old start line, and the lap now begins in the theme at `s`.
void tieToOldStart(Course& course, const CentreLine& line, double s) {
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item>) {
      for (Item& item : kind.edit(course)) {
        Stretch& stretch = item.stretch;
        if (stretch.isWholeRoad() || !line.ruler().holds(stretch)) continue;
        if (!stretch.from.isTied()) stretch.from = line.placeAt(0);
        if (!stretch.to.isTied()) stretch.to = line.placeAt(line.length());
      }
    }
  });
  const auto themeAt = [&](double distance) {
    std::pair<double, std::string> latest(0, course.theme);
    for (const ThemeChange& change : course.themeChanges) {
      const double begin = line.distanceOf(change.at).value_or(0);
      if (begin <= distance && begin >= latest.first) latest = {begin, change.theme};
    }
    return latest.second;
  };
  const std::string first = themeAt(0);
  const std::string last = themeAt(line.length());
  course.theme = themeAt(s);
  std::erase_if(course.themeChanges, [&](const ThemeChange& change) {
    const double begin = line.distanceOf(change.at).value_or(0);
    return begin == 0 || begin == s;
  });
  if (s > 0 && first != last) course.themeChanges.push_back({line.placeAt(0), first});
}

struct StartPoint {
  Id point = 0;
  Notes notes;
};

StartPoint pointForStart(Course& course, const CentreLine& line, double s) {
  const Anchor& anchor = line.anchorAt(s);
  const auto next = static_cast<int>((anchor.index + 1) % course.route.points().size());
  const bool onStraight = s > anchor.begin + line.corners()[anchor.index].length() / 2 + 1 &&
                          s < anchor.end - line.corners()[next].length() / 2 - 1;
  if (!onStraight) return {s - anchor.begin < anchor.end - s ? anchor.id : course.route.points()[next].id};
  Notes notes = insertPoint(course, anchor.index + 1, line.at(s).position).notes;
  Point& added = course.route.editPoints()[anchor.index + 1];
  added.z = rounded(line.at(s).z, 2);
  return {added.id, std::move(notes)};
}

constexpr Text noRoadYet = "There is no road yet."_tr;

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

Result<Notes> scaleToLength(Course& course, double length) {
  const CentreLine line(course);
  if (line.empty()) return failure(noRoadYet);
  if (!(length >= 1 && length <= limits::lapLength))
    return failure("The length must be from 1 m to {:.0f} km."_tr(limits::lapLength / 1000));
  if (course.route.isTable()) {
    const Motion motion{.pivot = line.samples().front().position, .scale = length / line.length()};
    scaleBranches(course, motion);
    moveItems(course, idsOfAreas(course), motion);
    return recountRows(course, Profile(course.profile), length);
  }
  scalePoints(course, line, length / line.length());
  return Notes();
}

Result<Notes> moveStart(Course& course, double s) {
  if (!course.route.closed) return failure("An open course starts at its beginning."_tr);
  const CentreLine line(course);
  if (line.empty()) return failure(noRoadYet);
  s = line.onRoad(s);
  if (course.route.isPoints()) {
    StartPoint chosen = pointForStart(course, line, s);
    const Id id = chosen.point;
    const CentreLine withPoint(course);
    tieToOldStart(course, withPoint, withPoint.anchorOf(id)->begin);
    Tag& tag = editById<Point>(course, id)->tag;
    if (tag == Tag::checkpoint) chosen.notes.emplace_back(checkpointOnStartLine);
    tag = Tag::start;
    keepOneStart(course, id);
    return chosen.notes;
  }
  const int segment = roundToInt(s / line.segmentLength()) % static_cast<int>(line.segments().size());
  const int index = splitAtSegment(course, segment);
  tieToOldStart(course, CentreLine(course), segment * course.profile.segmentMetres);
  // No place changes its row, so nothing has to be tied anew.
  const std::span<Row> rows = course.route.editRows();
  std::rotate(rows.begin(), rows.begin() + index, rows.end());
  Notes notes;
  if (rows.front().tag == Tag::checkpoint) notes.emplace_back(checkpointOnStartLine);
  rows.front().tag = Tag::none;
  course.route.start = poseAt(line.at(segment * line.segmentLength()), course.route.start, false);
  return notes;
}

Notes setClosed(Course& course, bool closed) {
  if (course.route.closed == closed) return {};
  Route route = course.route;
  route.closed = closed;
  if (route.isTable()) return recutRoad(course, tableMatching(std::move(route), course, expandTable(course)));
  if (route.size() == 0) return splicePoints(course, std::move(route));

  const std::span<Point> points = route.editPoints();
  std::rotate(points.begin(), points.begin() + startIndex(points, course.route.closed), points.end());
  for (Point& point : points.subspan(1)) point.tag = point.tag == Tag::start ? Tag::none : point.tag;
  return splicePoints(course, std::move(route));
}

Result<Notes> changeProfileKeepingShape(Course& course, const Profile& profile) {
  for (OwnPiece& piece : course.pieces) {
    Course table = courseOfPiece(piece, course);
    assignIds(table);
    if (Result<Notes> changed = changeProfileKeepingShape(table, profile); !changed) return changed;
    fillPiece(piece, table);
  }
  const Ruler ruler(course);
  if (ruler.isTable() && ruler.hasRoad()) return recountRows(course, profile, ruler.length());
  course.profile = profile;
  return Notes();
}

}  // namespace chicane
