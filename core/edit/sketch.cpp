#include "core/edit/sketch.h"

#include "core/course/limits.h"
#include "core/edit/gates.h"
#include "core/edit/places.h"
#include "core/geometry/fitting/fit.h"
#include "core/geometry/fitting/smoothing.h"
#include "core/geometry/gates.h"

namespace chicane {
namespace {

bool endsAreNear(const Trace& stroke, double tolerance) {
  Box bounds;
  for (const TracePoint& point : stroke.points) bounds.add(point.position);
  const double size = glm::length(bounds.size());
  const double gap = glm::distance(stroke.points.front().position, stroke.points.back().position);
  return gap < std::clamp(8 * tolerance, 0.2 * size, 0.4 * size);
}

}  // namespace

Result<> layOutSketch(Course& course, std::span<const Vec2> stroke, double tolerance) {
  constexpr double finestTolerance = 0.1;
  tolerance = std::max(finestTolerance, tolerance);
  std::vector<TracePoint> points;
  for (const Vec2 place : stroke) {
    if (!(glm::length(place) < limits::coordinate / 2)) return failure("The sketch lies too far from the origin."_tr);
    if (points.empty() || glm::distance(points.back().position, place) >= tolerance)
      points.push_back({.position = place, .width = course.road.width});
  }
  Trace trace = Trace::through(points, false);
  if (trace.length < 2 * course.road.width) return failure("The sketch is too small for a road. Draw it larger."_tr);
  if (trace.length > limits::lapLength)
    return failure("The sketch is longer than the limit of {:.0f} km."_tr(limits::lapLength / 1000));
  if (endsAreNear(trace, tolerance)) trace = closedUp(trace);

  const FitOptions options{.tolerance = tolerance, .leastRadius = course.road.width, .roadWidth = course.road.width};
  Result<Fit> fit = fitPoints(smoothed(trace, std::min(3 * tolerance, trace.length / 30), 0), options);
  if (!fit) return failure("The sketch makes no road: {}."_tr(fit.error()));

  // The old rows or points stay until the new ones have ids, so that no id is used again.
  Course sketched = course;
  sketched.points.insert(sketched.points.end(), fit->points.begin(), fit->points.end());
  assignIds(sketched);
  sketched.points.erase(sketched.points.begin(), sketched.points.begin() + std::ssize(course.points));
  sketched.rows.clear();
  sketched.layout = Layout::points;
  sketched.closed = trace.closed;
  if (sketched.closed) sketched.points.front().tag = Tag::start;
  if (Result<> allowed = checkLimits(sketched); !allowed) return allowed;

  const CentreLine before(course);
  const CentreLine line(sketched);
  reanchor(sketched, before, [&](double s) { return before.empty() ? 0 : s / before.length() * line.length(); });
  if (touchesOtherRoad(gateAt(sketched, line, 0), sketched, line, RoadIndex(line)))
    moveGateToClearRoad(sketched, sketched.points.front().id);
  course = std::move(sketched);
  return {};
}

}  // namespace chicane
