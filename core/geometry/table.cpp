#include "core/geometry/table.h"

namespace chicane {

double ease(Easing easing, double t) {
  switch (easing) {
    case Easing::none: break;
    case Easing::linear: return t;
    case Easing::easeIn: return t * t;
    case Easing::easeOut: return 1 - square(1 - t);
    case Easing::easeInOut: return (1 - std::cos(pi * t)) / 2;
  }
  return 1;
}

double blendWeight(const Row& row, int index) {
  const int blend = row.blendCount();
  return index < blend ? ease(row.easing, (index + 0.5) / blend) : 1;
}

Segment valuesOf(const Row& row, const Road& road) { return {row.curve, row.pitch, row.width.value_or(road.width)}; }

Segment valuesBefore(const Course& course, int index) {
  if (index > 0) return valuesOf(course.route.rows()[index - 1], course.road);
  return valuesOf(course.route.closed && !course.route.rows().empty() ? course.route.rows().back() : Row{},
                  course.road);
}

Segment mix(const Segment& from, const Segment& to, double t) {
  if (t == 1) return to;
  return {mix(from.curve, to.curve, t), mix(from.pitch, to.pitch, t), mix(from.width, to.width, t)};
}

std::vector<Segment> expandTable(const Course& course) {
  std::vector<Segment> segments;
  segments.reserve(segmentCount(course.route.rows()));
  for (int r = 0; r < std::ssize(course.route.rows()); ++r) {
    const Row& row = course.route.rows()[r];
    const Segment from = valuesBefore(course, r);
    const Segment to = valuesOf(row, course.road);
    for (int i = 0; i < row.count; ++i) segments.push_back(mix(from, to, blendWeight(row, i)));
  }
  return segments;
}

int segmentCount(std::span<const Row> rows) {
  long long total = 0;
  for (const Row& row : rows) total += row.count;
  return static_cast<int>(std::min<long long>(total, std::numeric_limits<int>::max()));
}

}  // namespace chicane
