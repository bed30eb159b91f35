#include "core/edit/table/close_lap.h"

#include "core/edit/items.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/road/road_properties.h"
#include "core/edit/table/lap_bridge.h"
#include "core/edit/table/rises.h"
#include "core/edit/table/row_run.h"
#include "core/edit/table/rows.h"
#include "core/edit/validate.h"
#include "core/edit/whole/whole_course.h"

namespace chicane {
namespace {

/// A gap is small up to this share of the lap's length, and this angle.
constexpr double smallGapShare = 0.06;
constexpr double smallGapAngle = radians(25);
/// The share by which spreading a gap may change a row's value.
constexpr double largestSpread = 0.3;

constexpr Text noRoadToClose = "There is no road to close."_tr;

Gap gapOf(const RowRun& run) {
  const Station end = run.walk().back();
  return {glm::distance(end.position, run.start.position), wrapAngle(run.start.heading - end.heading),
          run.start.z - end.z, run.start.grade - end.grade};
}

bool changedLittle(std::span<const Row> before, std::span<const Row> after, double Row::*value) {
  return std::ranges::equal(before, after, [value](const Row& old, const Row& changed) {
    return std::abs(changed.*value - old.*value) <= largestSpread * std::abs(old.*value);
  });
}

/// Cuts the rows that turn most in two, which lets a corner shift the road as well as turn it.
void halveMainCorners(Course& course) {
  constexpr std::size_t mostCorners = 4;
  std::vector<Row> corners = course.route.rows().items();
  std::erase_if(corners, [](const Row& row) { return row.curve == 0 || row.count < 2 || row.rise != 0; });
  std::ranges::stable_sort(corners, std::greater(), [](const Row& row) { return std::abs(row.curve) * row.count; });
  corners.resize(std::min(corners.size(), mostCorners));
  for (const Row& row : corners) {
    const int settled = firstSettledSegment(row);
    const int middle = std::max(row.count / 2, 4 * settled < 3 * row.count ? settled : 0);
    const int first = segmentCount(std::span(course.route.rows()).first(indexOfId(course.route.rows(), row.id)));
    splitAtSegment(course, first + std::min(middle, row.count - row.leaveCount()));
  }
}

/// Closes a closed table in plan by changing its curves a little. If it cannot, the course is of no use.
bool spreadOverCurves(Course& course) {
  const Gap gap = gapOf(RowRun::of(course));
  if (gap.plan < 0.01 && std::abs(gap.heading) < radians(0.005)) return true;
  for (int halvings = 0; halvings < 3; ++halvings) {
    if (halvings > 0) halveMainCorners(course);
    RowRun run = RowRun::of(course);
    if (run.steerTo(run.start, run.sizesOf(&Row::curve)) && changedLittle(course.route.rows(), run.rows, &Row::curve)) {
      std::ranges::move(run.rows, course.route.editRows().begin());
      return true;
    }
  }
  return false;
}

/// Makes up a difference in height by the rows' rises, which tilts nothing.
void changeRisesBy(Course& course, double height) {
  const std::span<Row> rows = course.route.editRows();
  double total = 0;
  for (const Row& row : rows) total += std::abs(row.rise);
  if (std::abs(height) > largestSpread * total) {
    spreadRise(rows, height);
    return;
  }
  double owed = 0;
  for (Row& row : rows) {
    if (row.rise == 0) continue;
    const double wanted = row.rise + height * std::abs(row.rise) / total + owed;
    row.rise = rounded(wanted, 3);
    owed = wanted - row.rise;
  }
}

Result<Notes> closeTable(Course& course) {
  const Gap gap = gapOf(RowRun::of(course));
  if (gap.plan <= smallGapShare * segmentCount(course.route.rows()) * course.profile.segmentMetres &&
      std::abs(gap.heading) <= smallGapAngle) {
    Course spread = course;
    Notes notes = setClosed(spread, true);
    if (spreadOverCurves(spread) && closeHeight(spread)) {
      course = std::move(spread);
      return notes;
    }
  }
  std::vector<Row> bridge = bridgeRows(course);
  if (bridge.empty()) return failure("No road back to the start fits within the limit on a lap's length."_tr);
  Notes notes = insertRows(course, course.route.size(), std::move(bridge)).notes;
  course.route.closed = true;
  return notes;
}

/// Closes the lap. The road up to the last point then leads to the first, and keeps what stands on it.
Notes joinLastPointToFirst(Course& course) {
  const Point last = course.route.points().back();
  const Properties own = course.route.points().front().properties;
  std::vector<Point> points = course.route.points().items();
  points.pop_back();
  for (Point& point : std::span(points).subspan(1)) point.tag = point.tag == Tag::start ? Tag::none : point.tag;
  Route lap = course.route.withPoints(std::move(points));
  lap.closed = true;
  const DistanceMap moved = distancesByIds(Ruler(course), Ruler(lap, course.profile));
  Notes notes = recutRoad(course, std::move(lap), moved);
  Point& first = course.route.editPoints().front();
  adoptProperties(first.properties, last.properties);
  adoptUnknownKeys(first.unknown, last.unknown);
  if (first.properties != own) notes.emplace_back("The last point lay on the first, which now has its properties."_tr);
  if (last.tag == Tag::checkpoint) notes.emplace_back(checkpointOnStartLine);
  return notes;
}

Result<Notes> closePoints(Course& course) {
  if (course.route.closed) return Notes();
  const SharedList<Point>& points = course.route.points();
  if (points.size() < 3) return failure("A lap needs at least three points."_tr);
  const double gap = glm::distance(points.front().position(), points.back().position());
  const bool endsOnStart = points.size() > 3 && gap < course.road.width / 2;
  return endsOnStart ? joinLastPointToFirst(course) : setClosed(course, true);
}

}  // namespace

Result<Notes> closeLap(Course& course) {
  if (course.route.rows().empty() && course.route.points().empty()) return failure(noRoadToClose);
  Course closed = course;
  Result<Notes> notes = closed.route.isTable() ? closeTable(closed) : closePoints(closed);
  if (!notes) return notes;
  if (const Result<> valid = validate(closed); !valid) return failure(valid.error());
  course = std::move(closed);
  return notes;
}

Result<> closeHeight(Course& course) {
  if (course.route.isPoints()) return {};
  if (course.route.rows().empty()) return failure(noRoadToClose);
  RowRun run = RowRun::of(course);
  if (const Gap gap = gapOf(run); std::abs(gap.grade) < 1e-4) {
    if (std::abs(gap.height) < 0.01) return {};
    if (countRises(course.route) > 0) {
      changeRisesBy(course, gap.height);
      return {};
    }
  }
  if (run.levelTo(run.start, run.sizesOf(&Row::pitch)) && changedLittle(course.route.rows(), run.rows, &Row::pitch)) {
    std::ranges::move(run.rows, course.route.editRows().begin());
    return {};
  }

  // The hills are too few or too small, so the whole lap bends. One row alone cannot both rise and fall.
  Course level = course;
  const int total = segmentCount(level.route.rows());
  if (level.route.rows().size() < 3 || std::ranges::max(level.route.rows(), {}, &Row::count).count > total / 2)
    splitAtSegment(level, total / 2);
  run = RowRun::of(level);
  if (!run.levelTo(run.start, std::vector<double>(run.rows.size(), 1)))
    return failure("The table is too short to come back to its starting height."_tr);
  std::ranges::move(run.rows, level.route.editRows().begin());
  course = std::move(level);
  return {};
}

}  // namespace chicane
