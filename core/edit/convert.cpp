#include "core/edit/convert.h"

#include "core/course/limits.h"
#include "core/edit/close_lap.h"
#include "core/edit/places.h"
#include "core/edit/table_fit.h"
#include "core/geometry/fitting/fit.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {

/// What a row or point holds besides its shape, and where on the road.
struct Cargo {
  double s = 0;
  bool checkpoint = false;
  Properties properties;
  UnknownKeys unknown;
};

std::vector<Cargo> cargoOf(const Course& course, const CentreLine& line) {
  std::vector<Cargo> cargo;
  const auto take = [&](double s, const auto& item) {
    if (item.tag == Tag::checkpoint || !item.properties.empty() || !item.unknown.empty())
      cargo.push_back({s, item.tag == Tag::checkpoint, item.properties, item.unknown});
  };
  for (const Anchor& anchor : line.anchors()) {
    if (course.layout == Layout::table) take(anchor.begin, course.rows[anchor.index]);
    if (course.layout == Layout::points) take(anchor.begin, course.points[anchor.index]);
  }
  return cargo;
}

/// Where two come to share a row or point, the earlier one's values stay.
template <class Item>
void unload(const Cargo& cargo, Item& item) {
  if (cargo.checkpoint) item.tag = Tag::checkpoint;
  for (const Property& property : cargo.properties) {
    if (std::ranges::count(item.properties, property.name, &Property::name) == 0) item.properties.push_back(property);
  }
  for (const UnknownKey& key : cargo.unknown) {
    if (std::ranges::count(item.unknown, key.key, &UnknownKey::key) == 0) item.unknown.push_back(key);
  }
}

/// The old rows or points stay until the new ones have ids, so that no id is used again.
void adoptLayout(Course& course, Layout layout) {
  assignIds(course);
  course.layout = layout;
  if (layout == Layout::table) course.points.clear();
  if (layout == Layout::points) course.rows.clear();
}

DistanceMap convertToTable(Course& course, const CentreLine& line) {
  const std::vector<Cargo> cargo = cargoOf(course, line);
  const auto total = static_cast<int>(line.segments().size());
  std::vector<int> cuts;
  cuts.reserve(cargo.size());
  for (const Cargo& item : cargo) cuts.push_back(std::min(roundToInt(item.s / line.segmentLength()), total - 1));
  course.rows = rowsFollowing(course, line, cuts);
  const Station& start = line.samples().front();
  course.start = {rounded(start.position.x, 6), rounded(start.position.y, 6),
                  rounded(start.z, 6),          rounded(wrapped(degrees(start.heading), 360.0), 8),
                  rounded(start.grade, 9),      course.start.unknown};
  adoptLayout(course, Layout::table);

  const CentreLine table(course);
  const double step = course.profile.segmentMetres;
  for (std::size_t i = 0; i < cargo.size(); ++i) {
    const double s = cuts[i] * step;
    const Anchor& holder = table.anchorAt(s + step / 2);
    const bool nextIsNearer = holder.end - s < s - holder.begin && holder.end < table.length();
    unload(cargo[i], course.rows[holder.index + (nextIsNearer ? 1 : 0)]);
  }
  return [scale = step / line.segmentLength()](double s) { return s * scale; };
}

/// Whole segments leave a gap of centimetres, which is never worth a bridge.
void closeLastCentimetres(Course& course) {
  Course closed = course;
  if (closeLap(closed) && segmentCount(closed.rows) == segmentCount(course.rows)) course = std::move(closed);
}

Result<DistanceMap> convertToPoints(Course& course, const CentreLine& line, Progress* progress) {
  // Points always meet in height, so a step at the start line is a gap too.
  constexpr double largestStep = 0.5;
  course.closed = line.loops() && std::abs(line.gap().height) < largestStep;
  const std::vector<Cargo> cargo = cargoOf(course, line);
  // A table's own tight corners are kept, and one that has none gets none.
  const auto hasRoom = [](const Station& at) { return std::abs(at.curvature) * at.width <= 2; };
  FitOptions options{.tolerance = 0.5,
                     .heightTolerance = 0.3,
                     .widthTolerance = 0.4,
                     .roomForWidth = std::ranges::all_of(line.samples(), hasRoom),
                     .roadWidth = course.road.width};
  for (const Cargo& item : cargo) options.pins.push_back(item.s);
  Result<Fit> fit = fitPoints(Trace::of(line, course.closed), options, progress);
  if (!fit) return failure(fit.error());
  course.points = std::move(fit->points);
  if (course.closed) course.points.front().tag = Tag::start;
  for (std::size_t i = 0; i < cargo.size(); ++i) unload(cargo[i], course.points[fit->pinned[i]]);
  course.start = {.unknown = course.start.unknown};
  adoptLayout(course, Layout::points);
  return [marks = std::move(fit->landmarks)](double s) { return interpolate(marks, s); };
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
  if (course.layout == to) return Conversion{course};

  Course converted = course;
  const Result<DistanceMap> moved =
      to == Layout::table ? convertToTable(converted, line) : convertToPoints(converted, line, progress);
  if (!moved) return failure(moved.error());
  if (isCancelled(progress)) return failure("cancelled"_tr);
  if (std::ssize(converted.rows) > limits::rows)
    return failure("the road would need {} rows, and the limit is {}"_tr(converted.rows.size(), limits::rows));
  if (const Result<> allowed = checkLimits(converted); !allowed) return failure(allowed.error());
  reanchor(converted, line, *moved);
  if (to == Layout::table && converted.closed) closeLastCentimetres(converted);
  const double deviation = deviationOf(line, CentreLine(converted), *moved);
  return Conversion{std::move(converted), deviation};
}

}  // namespace chicane
