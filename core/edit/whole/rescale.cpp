#include "core/course/limits.h"
#include "core/course/pose.h"
#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/own_pieces.h"
#include "core/edit/table/rows.h"
#include "core/edit/validate.h"
#include "core/edit/whole/whole_course.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {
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

}  // namespace

Result<Notes> scaleToLength(Course& course, double length) {
  const CentreLine line(course);
  if (line.empty()) return failure("There is no road yet."_tr);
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
