#include "core/geometry/fitting/trace.h"

namespace chicane {

TracePoint mix(const TracePoint& from, const TracePoint& to, double t) {
  return {from.position + (to.position - from.position) * t, mix(from.z, to.z, t), mix(from.width, to.width, t),
          mix(from.along, to.along, t)};
}

Trace Trace::through(std::span<const TracePoint> points, bool closed) {
  Trace trace{.closed = closed};
  const auto stepTo = [&](const TracePoint& point) {
    return glm::distance(trace.points.back().position, point.position);
  };
  for (TracePoint point : points) {
    if (!trace.points.empty() && stepTo(point) < samePlace) continue;
    point.along = trace.points.empty() ? 0 : trace.points.back().along + stepTo(point);
    trace.points.push_back(point);
  }
  if (trace.points.empty()) return trace;
  while (closed && trace.size() > 1 && stepTo(trace.points.front()) < samePlace) trace.points.pop_back();
  trace.length = trace.points.back().along + (closed ? stepTo(trace.points.front()) : 0);
  return trace;
}

Trace Trace::of(const CentreLine& line, bool closed) {
  Trace trace{.closed = closed, .length = line.length()};
  for (const Station& at : line.samples()) trace.points.push_back({at.position, at.z, at.width, at.s});
  if (closed && !line.empty()) trace.points.pop_back();
  return trace;
}

TracePoint Trace::operator[](int index) const {
  if (index >= 0 && index < size()) return points[index];
  if (!closed) return index < 0 ? points.front() : points.back();
  const int within = wrapped(index, size());
  const int laps = (index - within) / size();
  TracePoint point = points[within];
  point.along += laps * length;
  return point;
}

int Trace::stepAt(double along) const {
  const int laps = closed ? floorToInt((along - points.front().along) / length) : 0;
  const auto next = std::upper_bound(points.begin() + 1, points.end(), along - laps * length,
                                     [](double at, const TracePoint& point) { return at < point.along; });
  return static_cast<int>(next - points.begin()) - 1 + laps * size();
}

TracePoint Trace::at(double along) const {
  const int step = stepAt(along);
  const TracePoint from = (*this)[step];
  const TracePoint to = (*this)[step + 1];
  return to.along > from.along ? mix(from, to, clamp01((along - from.along) / (to.along - from.along))) : from;
}

Trace Trace::resampled(double spacing) const {
  Trace even{.closed = closed, .length = length};
  const int count = std::max(1, ceilToInt(length / spacing - 1e-6));
  for (int i = 0; i < count + (closed ? 0 : 1); ++i) even.points.push_back(at(length * i / count));
  return even;
}

double Trace::distanceNear(Vec2 place, double along, double reach) const {
  double nearest = infinity;
  for (int step = stepAt(along - reach), last = stepAt(along + reach); step <= last; ++step) {
    nearest = std::min(nearest, distanceToLine(place, (*this)[step].position, (*this)[step + 1].position));
  }
  return nearest;
}

double interpolate(std::span<const Vec2> marks, double x) {
  const auto next = std::upper_bound(marks.begin(), marks.end(), x, [](double at, Vec2 mark) { return at < mark.x; });
  if (next == marks.begin()) return marks.front().y;
  if (next == marks.end()) return marks.back().y;
  const Vec2 from = *(next - 1);
  return mix(from.y, next->y, (x - from.x) / (next->x - from.x));
}

}  // namespace chicane
