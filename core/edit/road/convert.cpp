#include "core/edit/road/convert.h"

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/edit/edit.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/road/road_properties.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/rows.h"
#include "core/edit/table/table_fit.h"
#include "core/edit/validate.h"
#include "core/geometry/fitting/fit.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {

/// A row's or point's checkpoint and unknown keys, which belong to the place where it begins.
struct Marker {
  double s = 0;
  bool checkpoint = false;
  UnknownKeys unknown;
};

/// There is one wherever the properties change too, so that a row or point begins there.
std::vector<Marker> markersOf(const Course& course, const CentreLine& line) {
  const Route& route = course.route;
  const std::vector<double> boundaries = propertyBoundaries(course);
  std::vector<Marker> markers;
  for (const Anchor& anchor : line.anchors()) {
    const Marker marker{anchor.begin, route.tagAt(anchor.index) == Tag::checkpoint,
                        route.isTable() ? route.rows()[anchor.index].unknown : route.points()[anchor.index].unknown};
    const bool beginsProperties = anchor.begin == 0 ? !route.propertiesAt(anchor.index).empty()
                                                    : std::ranges::binary_search(boundaries, anchor.begin);
    if (marker.checkpoint || !marker.unknown.empty() || beginsProperties) markers.push_back(marker);
  }
  return markers;
}

/// Where two come to share a row or point, the earlier one's values stay.
template <class Item>
void putMarker(const Marker& marker, Item& item, Notes& notes) {
  if (marker.checkpoint) item.tag = Tag::checkpoint;

  UnknownKeys keys = marker.unknown;
  for (UnknownKey& unknown : keys) {
    if (std::ranges::count(recordOf(item).fields, unknown.key, &Field::key) == 0) continue;
    notes.push_back("Your key \"{}\" has a meaning in the new layout, and is now called \"{}\"."_tr(
        unknown.key, "own_" + unknown.key));
    unknown.key.insert(0, "own_");
  }
  adoptUnknownKeys(item.unknown, keys);
}

/// A road in the other layout, before it goes into the course.
struct NewLayout {
  Route route;
  DistanceMap moved;
  Notes notes;
};

NewLayout tableFor(const Course& course, const CentreLine& line) {
  const std::vector<Marker> markers = markersOf(course, line);
  const auto total = static_cast<int>(line.segments().size());
  std::vector<int> cuts;
  cuts.reserve(markers.size());
  for (const Marker& marker : markers) cuts.push_back(std::min(roundToInt(marker.s / line.segmentLength()), total - 1));

  Course table = bareTable(course, rowsFollowing(course, line, cuts));
  const Station& start = line.samples().front();
  table.route.start = {rounded(start.position.x, 6), rounded(start.position.y, 6),
                       rounded(start.z, 6),          rounded(wrapped(degrees(start.heading), 360.0), 8),
                       rounded(start.grade, 9),      course.route.start.unknown};
  assignIds(table);
  Notes notes;
  for (std::size_t i = 0; i < markers.size(); ++i) {
    const int index = splitAtSegment(table, cuts[i]);
    putMarker(markers[i], table.route.editRows()[index], notes);
  }
  for (Row& row : table.route.editRows()) row.id = 0;
  const double scale = course.profile.segmentMetres / line.segmentLength();
  return {table.route, [scale](double s) { return s * scale; }, std::move(notes)};
}

/// Whole segments leave a gap of centimetres, which is never worth a bridge.
Notes closeLastCentimetres(Course& course) {
  Course closed = course;
  const Result<Notes> notes = closeLap(closed);
  if (!notes || segmentCount(closed.route.rows()) != segmentCount(course.route.rows())) return {};
  course = std::move(closed);
  return *notes;
}

Result<NewLayout> pointsFor(const Course& course, const CentreLine& line, Progress* progress) {
  // Points always meet in height, so a step at the start line is a gap too.
  constexpr double largestStep = 0.5;
  const bool closed = line.loops() && std::abs(line.gap().height) < largestStep;
  const std::vector<Marker> markers = markersOf(course, line);
  // A table's own tight corners are kept, and one that has none gets none.
  const auto hasRoom = [](const Station& at) { return std::abs(at.curvature) * at.width <= 2; };
  FitOptions options{.tolerance = 0.5,
                     .heightTolerance = 0.3,
                     .widthTolerance = 0.4,
                     .roomForWidth = std::ranges::all_of(line.samples(), hasRoom),
                     .roadWidth = course.road.width};
  for (const Marker& marker : markers) options.pins.push_back(marker.s);
  Result<Fit> fit = fitPoints(Trace::of(line, closed), options, progress);
  if (!fit) return failure(fit.error());

  Notes notes;
  if (course.route.closed && !closed)
    notes.emplace_back("The table's ends do not meet, so the course becomes open."_tr);
  if (std::ranges::any_of(course.route.rows(), [](const Row& row) { return !row.name.empty(); }))
    notes.emplace_back("Points have no names, so the rows' names are lost."_tr);
  if (closed) fit->points.front().tag = Tag::start;
  for (std::size_t i = 0; i < markers.size(); ++i) putMarker(markers[i], fit->points[fit->pinned[i]], notes);
  Route route = Route::ofPoints(std::move(fit->points), closed);
  route.start.unknown = course.route.start.unknown;
  return NewLayout{std::move(route), [marks = std::move(fit->landmarks)](double s) { return interpolate(marks, s); },
                   std::move(notes)};
}

/// Each place is compared with the same stretch of the other road, and never with one that crosses it.
double deviationOf(const CentreLine& before, const CentreLine& after, const DistanceMap& moved) {
  const RoadIndex index(after);
  double farthest =
      after.closed() ? 0 : glm::distance(before.samples().back().position, after.samples().back().position);
  for (const Station& old : before.samples()) {
    const Station now = after.at(after.onRoad(index.follow(old.position, after.onRoad(moved(old.s))).s));
    farthest = std::max(farthest, glm::distance(Vec3(old.position, old.z), Vec3(now.position, now.z)));
  }
  return farthest;
}

}  // namespace

Result<Conversion> convertLayout(const Course& course, Layout to, Progress* progress) {
  const CentreLine line(course);
  if (line.empty() || to == Layout::none) return failure("There is no road to convert."_tr);
  if (course.route.layout() == to) return Conversion{course};

  Result<NewLayout> layout = to == Layout::table ? tableFor(course, line) : pointsFor(course, line, progress);
  if (!layout) return failure(layout.error());
  if (isCancelled(progress)) return failure("cancelled"_tr);
  if (std::ssize(layout->route.rows()) > limits::rows)
    return failure("the road would need {} rows, and the limit is {}"_tr(layout->route.size(), limits::rows));

  Course converted = course;
  const Result<Notes> notes =
      tryEdit(converted, [&](Course& edited) { return recutRoad(edited, layout->route, layout->moved); });
  if (!notes) return failure(notes.error());
  append(layout->notes, *notes);
  if (to == Layout::table && converted.route.closed) append(layout->notes, closeLastCentimetres(converted));
  if (to == Layout::table) tieBranchPoints(converted);
  const double deviation = deviationOf(line, CentreLine(converted), layout->moved);
  return Conversion{std::move(converted), deviation, std::move(layout->notes)};
}

}  // namespace chicane
