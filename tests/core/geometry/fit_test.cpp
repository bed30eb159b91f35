#include "core/geometry/fitting/fit.h"

#include "core/geometry/fitting/smoothing.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

using namespace chicane;
using namespace chicane::test;

namespace {

Trace traceThrough(const std::vector<Vec2>& places, bool closed) {
  std::vector<TracePoint> points;
  points.reserve(places.size());
  for (const Vec2 place : places) points.push_back({place});
  return Trace::through(points, closed);
}

Course fittedTo(const Trace& trace, const FitOptions& options = {}) {
  return pointsCourse(must(fitPoints(trace, options)).points, trace.closed);
}

double tightestRadius(const CentreLine& line) {
  double tightest = infinity;
  for (const Corner& corner : line.corners())
    tightest = std::min(tightest, corner.turn != 0 ? corner.radius : infinity);
  return tightest;
}

}  // namespace

TEST_CASE("The fitter finds a rounded rectangle's corners again", "[geometry][fit]") {
  const Course course = fittedTo(Trace::of(CentreLine(rectangle()), true));
  REQUIRE(course.route.points().size() == 5);
  const Vec2 expected[] = {{0, 150}, {0, 300}, {200, 300}, {200, 0}, {0, 0}};
  for (int i = 0; i < 5; ++i) CHECK(glm::distance(course.route.points()[i].position(), expected[i]) < 0.2);
  for (int i = 1; i < 5; ++i) CHECK(course.route.points()[i].radius == near(40, 0.3));
}

TEST_CASE("A fit keeps within its tolerance in plan, height and width", "[geometry][fit]") {
  const unsigned seed = GENERATE(range(1U, 13U));
  const double tolerance = seed % 3 == 0 ? 0.25 : 1;
  CAPTURE(seed);
  const CentreLine source(randomCircuit(seed));
  const Trace trace = Trace::of(source, true);
  const Fit fit = must(fitPoints(trace, {tolerance, tolerance, 2 * tolerance, 0, false}));
  const CentreLine line(pointsCourse(fit.points));
  CHECK(farthestApart(source, line) <= tolerance);
  CHECK(planDeviation(trace, line, fit) == near(farthestApart(source, line), 0.1));
  CHECK(std::ranges::none_of(line.corners(), &Corner::shrunk));
  double height = 0;
  double width = 0;
  for (const Station& wanted : source.samples()) {
    const Station got = line.at(line.onRoad(interpolate(fit.landmarks, wanted.s)));
    height = std::max(height, std::abs(got.z - wanted.z));
    width = std::max(width, std::abs(got.width - wanted.width));
  }
  CHECK(height <= tolerance + 0.05);
  CHECK(width <= 2 * tolerance + 0.1);
}

TEST_CASE("A pin gets the middle of a corner, on a straight or within an arc", "[geometry][fit]") {
  const CentreLine source(rectangle());
  const std::vector<double> pins{50, 120, 135, 700};
  const Fit fit = must(fitPoints(Trace::of(source, true), {.pins = pins}));
  const CentreLine line(pointsCourse(fit.points));
  for (std::size_t i = 0; i < pins.size(); ++i)
    CHECK(glm::distance(line.at(line.anchors()[fit.pinned[i]].begin).position, source.at(pins[i]).position) < 1);
}

TEST_CASE("Sharp corners open out to suit the road's width", "[geometry][fit]") {
  const CentreLine square(fittedTo(traceThrough({{0, 0}, {0, 200}, {200, 200}, {200, 0}}, true)));
  CHECK(tightestRadius(square) >= 6);
  CHECK(square.length() == near(800, 15));

  const CentreLine back(fittedTo(traceThrough({{0, 0}, {0, 300}, {0, 100}}, false)));
  CHECK(tightestRadius(back) >= 6);
  CHECK(back.length() == near(500, 40));

  const CentreLine flat(fittedTo(traceThrough({{0, 0}, {100, 0}, {300, 0}}, true)));
  CHECK(tightestRadius(flat) >= 6);
  CHECK(flat.length() == near(600, 60));
}

TEST_CASE("A tolerance larger than the lap still leaves a lap", "[geometry][fit]") {
  const CentreLine source(rectangle());
  const CentreLine line(fittedTo(Trace::of(source, true), {.tolerance = 1000}));
  CHECK(line.length() == near(source.length(), 0.15 * source.length()));
}

TEST_CASE("Points in line become one straight", "[geometry][fit]") {
  const Course course = fittedTo(traceThrough({{0, 0}, {30, 40}, {30, 40}, {60, 80}, {300, 400}}, false));
  REQUIRE(course.route.points().size() == 2);
  CHECK(course.route.points().front().position() == Vec2(0, 0));
  CHECK(course.route.points().back().position() == Vec2(300, 400));
}

TEST_CASE("The fitter says why it cannot fit", "[geometry][fit]") {
  CHECK(mentions(errorOf(fitPoints(traceThrough({{5, 5}}, false), {})), "too short"));
  CHECK(mentions(errorOf(fitPoints(traceThrough({{0, 0}, {2, 0}, {0, 2}}, true), {})), "too short"));
  CHECK(mentions(errorOf(fitPoints(traceThrough({{0, 0}, {0, 6e5}}, false), {})), "600 km"));
  Progress progress;
  progress.cancelled = true;
  CHECK(errorOf(fitPoints(Trace::of(CentreLine(rectangle()), true), {}, &progress)) == "cancelled");
}

TEST_CASE("Smoothing takes out noise and keeps a circle's size", "[geometry][fit]") {
  Dice dice(4);
  std::vector<Vec2> places;
  places.reserve(100);
  for (int i = 0; i < 100; ++i)
    places.push_back(directionOf(2 * pi * i / 100) * (50 + (i % 2 == 0 ? 1 : -1) * dice.between(0.5, 1)));
  for (const TracePoint& point : smoothed(traceThrough(places, true), 8, 0).points)
    CHECK(glm::length(point.position) == near(50, 0.3));
}

TEST_CASE("Closing a line leaves out the part that overran its start", "[geometry][fit]") {
  const std::vector<Vec2> lap{{0, 0}, {0, 100}, {100, 100}, {100, -100}, {0, -100}, {0, -10}};
  CHECK(closedUp(traceThrough(lap, false)).length == near(600));
  std::vector<Vec2> overrun = lap;
  overrun.insert(overrun.end(), {{0, 5}, {0, 12}});
  CHECK(closedUp(traceThrough(overrun, false)).length == near(600));
}
