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

double blendWeight(const Row& row, int index, double easeAt) {
  const int blend = row.blendCount();
  return index < blend ? ease(row.easing, (index + easeAt) / blend) : 1;
}

double leaveWeight(const Row& row, int index, double easeAt) {
  const int leave = row.leaveCount();
  const int within = index - (row.count - leave);
  return within < 0 ? 1 : 1 - ease(Easing::easeInOut, (within + easeAt) / leave);
}

double risePitch(const Row& row, int index, const Profile& profile) {
  if (row.rise == 0 || row.count < 2) return 0;
  // The sines at a row's boundaries add up to cot(π / 2n).
  const double steepest = row.rise * std::tan(pi / 2 / row.count) / profile.segmentMetres;
  const auto gradeAt = [&](int boundary) {
    return steepest * std::sin(pi * std::min(boundary, row.count - boundary) / row.count);
  };
  return (gradeAt(index + 1) - gradeAt(index)) / profile.bendPerUnit();
}

Segment valuesOf(const Row& row, const Road& road) { return {row.curve, row.pitch, row.width.value_or(road.width)}; }

Segment valuesAfter(const Row& row, const Road& road) {
  Segment values = valuesOf(row, road);
  if (row.leave) values.curve = 0;
  return values;
}

Segment valuesBefore(const Course& course, int index) {
  if (index > 0) return valuesAfter(course.route.rows()[index - 1], course.road);
  return valuesAfter(course.route.closed && !course.route.rows().empty() ? course.route.rows().back() : Row{},
                     course.road);
}

Segment mix(const Segment& from, const Segment& to, double t) {
  if (t == 1) return to;
  return {mix(from.curve, to.curve, t), mix(from.pitch, to.pitch, t), mix(from.width, to.width, t)};
}

Segment segmentOf(const Row& row, int index, const Segment& from, const Road& road, const Profile& profile) {
  Segment segment = mix(from, valuesOf(row, road), blendWeight(row, index, profile.easeAt));
  segment.curve *= leaveWeight(row, index, profile.easeAt);
  if (row.rise != 0) segment.pitch += risePitch(row, index, profile);
  return segment;
}

std::vector<Segment> expandTable(const Course& course) {
  std::vector<Segment> segments;
  segments.reserve(segmentCount(course.route.rows()));
  for (int r = 0; r < std::ssize(course.route.rows()); ++r) {
    const Row& row = course.route.rows()[r];
    const Segment from = valuesBefore(course, r);
    for (int i = 0; i < row.count; ++i) segments.push_back(segmentOf(row, i, from, course.road, course.profile));
  }
  return segments;
}

int segmentCount(std::span<const Row> rows) {
  long long total = 0;
  for (const Row& row : rows) total += row.count;
  return static_cast<int>(std::min<long long>(total, std::numeric_limits<int>::max()));
}

}  // namespace chicane
