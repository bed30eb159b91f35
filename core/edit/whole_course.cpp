#include "core/edit/whole_course.h"

#include "core/course/limits.h"
#include "core/edit/all_or_nothing.h"
#include "core/edit/close_lap.h"
#include "core/edit/items.h"
#include "core/edit/places.h"
#include "core/edit/rows.h"
#include "core/geometry/road_index.h"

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

void swapChevron(std::string& kind) {
  kind = kind == "chevron-left" ? "chevron-right" : kind == "chevron-right" ? "chevron-left" : kind;
}

void swapSides(Course& course) {
  for (SceneryRule& rule : course.scenery) {
    rule.side = rule.side == Side::left ? Side::right : rule.side == Side::right ? Side::left : Side::both;
    swapChevron(rule.kind);
    for (int& number : rule.skip) number ^= 1;
  }
  for (SceneryObject& object : course.objects) {
    object.offset = 0 - object.offset;
    swapChevron(object.kind);
  }
}

/// A row's easing lies at its start, so backwards it belongs to the row before it.
void reverseTable(Course& course, const CentreLine& line) {
  std::vector<Segment> segments(line.segments().rbegin(), line.segments().rend());
  for (Segment& segment : segments) segment.curve = 0 - segment.curve;
  const Segment beforeFirst = valuesBefore(course, 0);
  std::vector<Row> old(course.rows.rbegin(), course.rows.rend());
  old.push_back({.count = 0,
                 .curve = beforeFirst.curve,
                 .pitch = beforeFirst.pitch,
                 .width = course.closed ? old.front().width : std::nullopt});

  course.rows.clear();
  std::vector<int> checkpoints;
  Easing easing = Easing::none;
  int eased = 0;
  int covered = 0;
  Row dropped;
  for (const Row& source : old) {
    const int ownEased = easedCount(source);
    Row row = source;
    row.count = eased + source.count - ownEased;
    row.curve = 0 - source.curve;
    row.easing = easing == Easing::easeIn ? Easing::easeOut : easing == Easing::easeOut ? Easing::easeIn : easing;
    row.blend = eased > 0 && eased < row.count ? std::optional(eased) : std::nullopt;
    row.tag = Tag::none;
    adoptProperties(row, dropped);
    dropped = row.count > 0 ? Row{} : row;
    if (row.count > 0) course.rows.push_back(row);
    covered += source.count;
    if (source.tag == Tag::checkpoint) checkpoints.push_back(covered % static_cast<int>(segments.size()));
    eased = ownEased;
    easing = eased > 0 ? source.easing : Easing::none;
  }
  course.start = poseAt(line.samples().back(), course.start, true);
  matchRowsToSegments(course, segments);
  reanchor(course, line, [&](double s) { return line.length() - s; });
  for (const int segment : checkpoints) {
    const int index = splitAtSegment(course, segment);
    course.rows[index].tag = Tag::checkpoint;
  }
}

/// Each change of theme now leads into the theme that used to lead up to it.
void reverseThemes(Course& course, const CentreLine& line) {
  std::ranges::stable_sort(course.themeChanges, {},
                           [&](const ThemeChange& change) { return line.distanceOf(change.at); });
  for (ThemeChange& change : course.themeChanges) std::swap(change.theme, course.theme);
}

/// Cuts the table into `factor` times as many segments, in which each row turns and climbs as it did.
Result<> recountRows(Course& course, double factor, double valueFactor) {
  const int oldTotal = segmentCount(course.rows);
  if (oldTotal * factor > limits::segments + 0.5) {
    return failure("The lap would have {:.0f} segments, and the limit is {}."_tr(oldTotal * factor, limits::segments));
  }
  std::vector<Row> rows;
  std::vector<Vec2> bends;
  int oldEnd = 0;
  int newEnd = 0;
  // A row that rounds to nothing leaves its bend to the next.
  Vec2 owed(0);
  for (int index = 0; index < std::ssize(course.rows); ++index) {
    Row row = course.rows[index];
    oldEnd += row.count;
    owed += Vec2(row.curve, row.pitch) * (shareOfRow(course, index) * valueFactor);
    const bool needed = oldEnd == oldTotal || row.tag != Tag::none || !row.properties.empty();
    row.count = std::max(roundToInt(oldEnd * factor) - newEnd, needed ? 1 : 0);
    if (row.count == 0) continue;
    if (row.blend) row.blend = std::min(roundToInt(*row.blend * factor), limits::segments);
    row.curve = row.pitch = 0;
    newEnd += row.count;
    rows.push_back(std::move(row));
    bends.push_back(std::exchange(owed, Vec2(0)));
  }
  course.rows = std::move(rows);
  for (int index = 0; index < std::ssize(bends); ++index) addBend(course, index, bends[index]);
  return checkLimits(course);
}

/// Whole counts cannot keep a shape exactly, so a lap that met itself is closed again.
Result<> settleRecounted(Course& course, const CentreLine& before) {
  const double ratio = segmentCount(course.rows) * course.profile.segmentMetres / before.length();
  reanchor(course, before, [&](double s) { return s * ratio; });
  return before.loops() && before.gap().meetsInHeight() ? closeLap(course) : Result<>();
}

void scalePoints(Course& course, const CentreLine& line, double factor) {
  IdSet all;
  for (Point& point : course.points) {
    all.insert(point.id);
    point.z = rounded(point.z * factor, 3);
  }
  moveItems(course, all, {.pivot = RoadIndex(line).bounds().centre(), .scale = factor});
}

/// A rule counts its objects from its own beginning, which is now the other end.
void reverseRule(SceneryRule& rule, const CentreLine& line) {
  const double from = line.distanceOf(rule.from).value_or(0);
  const double to = line.distanceOf(rule.to).value_or(line.length());
  const double length = to < from && line.closed() ? to - from + line.length() : std::abs(to - from);
  for (int& number : rule.skip) number = 2 * (roundToInt(length / rule.spacing) - number / 2) + number % 2;
  std::erase_if(rule.skip, [](int number) { return number < 0; });
  std::swap(rule.from, rule.to);
}

/// What began or ended with the lap is tied to the old start line, and the lap now begins in the theme at `s`.
void tieToOldStart(Course& course, const CentreLine& line, double s) {
  for (SceneryRule& rule : course.scenery) {
    if (rule.from.id == 0 && rule.to.id != 0) rule.from = line.placeAt(0);
    if (rule.to.id == 0 && rule.from.id != 0) rule.to = line.placeAt(line.length());
  }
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

Id pointForStart(Course& course, const CentreLine& line, double s) {
  const Anchor& anchor = line.anchorAt(s);
  const auto next = static_cast<int>((anchor.index + 1) % course.points.size());
  const bool onStraight = s > anchor.begin + line.corners()[anchor.index].length() / 2 + 1 &&
                          s < anchor.end - line.corners()[next].length() / 2 - 1;
  if (!onStraight) return s - anchor.begin < anchor.end - s ? anchor.id : course.points[next].id;
  const Id id = insertPoint(course, anchor.index + 1, line.at(s).position);
  findById(course.points, id)->z = rounded(line.at(s).z, 2);
  return id;
}

constexpr Text noRoadYet = "There is no road yet."_tr;

}  // namespace

void reverseCourse(Course& course) {
  const CentreLine line(course);
  if (line.empty()) return;
  reverseThemes(course, line);
  swapSides(course);
  for (SceneryRule& rule : course.scenery) reverseRule(rule, line);
  if (course.layout == Layout::table) return reverseTable(course, line);
  if (!course.closed && course.points.front().tag == Tag::start) {
    course.points.front().tag = Tag::none;
    if (course.points.back().tag == Tag::none) course.points.back().tag = Tag::start;
  }
  std::reverse(course.points.begin() + (course.closed ? 1 : 0), course.points.end());
  reanchor(course, line, [&](double s) { return line.length() - s; });
}

void mirrorCourse(Course& course) {
  const CentreLine line(course);
  const double axis =
      course.layout == Layout::table || line.empty() ? course.start.x : rounded(RoadIndex(line).bounds().centre().x, 0);
  const auto reflect = [axis](double& x) { x = rounded(2 * axis - x, 6); };
  const auto turnBack = [](double& heading) { heading = rounded(wrapped(-heading, 360.0), 8); };
  swapSides(course);
  turnBack(course.start.heading);
  for (Row& row : course.rows) row.curve = 0 - row.curve;
  for (Point& point : course.points) reflect(point.x);
  for (SceneryObject& object : course.objects) {
    if (object.at.id == 0) reflect(object.x);
    turnBack(object.heading);
  }
  for (Structure& structure : course.structures) {
    reflect(structure.x);
    turnBack(structure.heading);
  }
  for (Quad& quad : course.quads) {
    // The corners change order too, so that the same side faces out.
    quad.corners = {quad.corners[1], quad.corners[0], quad.corners[3], quad.corners[2]};
    for (Vec3& corner : quad.corners) reflect(corner.x);
    quad.centreShift.x = 0 - quad.centreShift.x;
  }
}

Result<> scaleToLength(Course& course, double length) {
  const CentreLine line(course);
  if (line.empty()) return failure(noRoadYet);
  if (!(length >= 1 && length <= limits::lapLength))
    return failure("The length must be from 1 m to {:.0f} km."_tr(limits::lapLength / 1000));
  const double factor = length / line.length();
  return allOrNothing(course, [&](Course& edited) {
    if (edited.layout == Layout::table)
      return recountRows(edited, factor, 1).and_then([&] { return settleRecounted(edited, line); });
    scalePoints(edited, line, factor);
    return Result<>();
  });
}

Result<> moveStart(Course& course, double s) {
  if (!course.closed) return failure("An open course starts at its beginning."_tr);
  const CentreLine line(course);
  if (line.empty()) return failure(noRoadYet);
  s = line.onRoad(s);
  if (course.layout == Layout::points) {
    const Id id = pointForStart(course, line, s);
    const CentreLine withPoint(course);
    tieToOldStart(course, withPoint, withPoint.anchorOf(id)->begin);
    findById(course.points, id)->tag = Tag::start;
    keepOneStart(course, id);
    return {};
  }
  const int segment = roundToInt(s / line.segmentLength()) % static_cast<int>(line.segments().size());
  const int index = splitAtSegment(course, segment);
  tieToOldStart(course, CentreLine(course), segment * course.profile.segmentMetres);
  std::rotate(course.rows.begin(), course.rows.begin() + index, course.rows.end());
  course.rows.front().tag = Tag::none;
  course.start = poseAt(line.at(segment * line.segmentLength()), course.start, false);
  return {};
}

void setClosed(Course& course, bool closed) {
  if (course.layout == Layout::table) {
    const std::vector<Segment> segments = expandTable(course);
    course.closed = closed;
    return matchRowsToSegments(course, segments);
  }
  std::rotate(course.points.begin(), course.points.begin() + startIndex(course.points, course.closed),
              course.points.end());
  keepOneStart(course, course.points.empty() ? 0 : course.points.front().id);
  course.closed = closed;
}

Result<> changeProfileKeepingShape(Course& course, const Profile& profile) {
  const CentreLine line(course);
  return allOrNothing(course, [&](Course& edited) {
    const Profile old = std::exchange(edited.profile, profile);
    if (edited.layout != Layout::table || line.empty()) return Result<>();
    return recountRows(edited, old.segmentMetres / profile.segmentMetres, old.bendPerUnit() / profile.bendPerUnit())
        .and_then([&] { return settleRecounted(edited, line); });
  });
}

}  // namespace chicane
