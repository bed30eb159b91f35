#include "tests/support/fitting.h"

#include "core/check/problems.h"
#include "core/drive/drive_laps.h"
#include "core/geometry/fitting/trace.h"

namespace chicane::test {
namespace {

std::vector<std::string> codesDownTo(Severity mildest, const Course& course) {
  Assets assets;
  std::vector<std::string> codes;
  for (const Problem& problem : findProblems(Track(course), assets)) {
    if (problem.severity <= mildest) codes.emplace_back(problem.code);
  }
  return codes;
}

}  // namespace

double farthestApart(const CentreLine& a, const CentreLine& b) {
  double farthest = 0;
  for (const auto& [from, to] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    const RoadIndex index(*to);
    for (const Station& at : from->samples()) farthest = std::max(farthest, index.nearest(at.position).distance);
  }
  return farthest;
}

double farthestApart(const CentreLine& road, std::span<const Vec2> line) {
  const RoadIndex index(road);
  std::vector<TracePoint> points;
  double farthest = 0;
  for (const Vec2 place : line) {
    points.push_back({place});
    farthest = std::max(farthest, index.nearest(place).distance);
  }
  const Trace trace = Trace::through(points, false);
  for (const Station& at : road.samples())
    farthest = std::max(farthest, trace.distanceNear(at.position, 0, trace.length));
  return farthest;
}

std::vector<Vec2> placesAlong(const Course& course) {
  const CentreLine line(course);
  std::vector<Vec2> places;
  for (const Station& at : line.samples()) places.push_back(at.position);
  return places;
}

std::vector<std::string> errorCodes(const Course& course) { return codesDownTo(Severity::error, course); }
std::vector<std::string> problemCodes(const Course& course) { return codesDownTo(Severity::hint, course); }

bool autopilotFinishes(const Course& course) {
  const auto track = std::make_shared<const Track>(course);
  return driveLaps(track, planRacingLine(*track), 1).finished;
}

}  // namespace chicane::test
