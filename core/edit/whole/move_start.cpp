#include "core/course/limits.h"
#include "core/course/pose.h"
#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/look/skipped_objects.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/road/road_properties.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/start_pose.h"
#include "core/edit/whole/whole_course.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {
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

}  // namespace

Result<Notes> moveStart(Course& course, double s) {
  if (!course.route.closed) return failure("An open course starts at its beginning."_tr);
  const CentreLine line(course);
  if (line.empty()) return failure("There is no road yet."_tr);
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

}  // namespace chicane
