#include "core/edit/road/sketch.h"

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/road/gates.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/validate.h"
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

Result<Notes> layOutSketch(Course& course, std::span<const Vec2> stroke, double tolerance) {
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

  if (trace.closed) fit->points.front().tag = Tag::start;
  Route route = course.route.withPoints(std::move(fit->points));
  route.closed = trace.closed;
  const Ruler before(course);
  const double stretch = before.hasRoad() ? Ruler(route, course.profile).length() / before.length() : 0;
  Notes notes = recutRoad(course, std::move(route), [stretch](double s) { return s * stretch; });
  if (const Result<> valid = validate(course); !valid) return failure(valid.error());

  const CentreLine line(course);
  if (touchesOtherRoad(gateAt(course, line, 0), line, RoadIndex(line)))
    moveGateToClearRoad(course, course.route.points().front().id);
  return notes;
}

}  // namespace chicane
