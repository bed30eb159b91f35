#include "core/geometry/branch_layout.h"

#include "core/course/route_items.h"
#include "core/geometry/points_plan.h"

namespace chicane {
namespace {

Junction junctionOf(const Station& station) {
  return {station.position, station.heading, station.width, station.grade};
}

/// Pairs of distance and height from one end of a branch, for as long as it overlaps the main road and so must lie
/// level with it. `way` is 1 from the fork and -1 from the join.
std::vector<Vec2> heightsInMouth(const PointsPlan& plan, const CentreLine& main, Station road, double way, double room,
                                 double width) {
  constexpr double step = 4;
  const double end = way > 0 ? 0 : plan.length;
  std::vector<Vec2> heights{{end, road.z}};
  for (int i = 1; i * step < room; ++i) {
    const Vec2 place = plan.positionAt(end + way * i * step);
    for (int pass = 0; pass < 3; ++pass)
      road = main.at(main.onRoad(road.s + glm::dot(place - road.position, road.forward)));
    heights.emplace_back(end + way * i * step, road.z);
    if (glm::distance(place, road.position) > (road.width + width) / 2 + 2) break;
  }
  return heights;
}

std::vector<Vec2> heightsOfBranch(const Route& route, const CentreLine& main, const Branch& branch, double width) {
  constexpr double roomToClimb = 10;
  const PointsPlan plan = planOfPoints(route);
  const Span bypassed = main.ruler().spanOf({branch.from, branch.to});
  Span free{0.45 * plan.length, 0.55 * plan.length};
  for (const Anchor& anchor : std::span(plan.anchors).subspan(1)) {
    if (branch.points[anchor.index - 1].z)
      free = {std::min(free.from, anchor.begin - roomToClimb), std::max(free.to, anchor.begin + roomToClimb)};
  }
  const auto stationAt = [&](const Place& place) { return main.at(main.distanceOf(place).value_or(0)); };
  std::vector<Vec2> heights = heightsInMouth(plan, main, stationAt(branch.from), 1, free.from, width);
  const std::vector<Vec2> last = heightsInMouth(plan, main, stationAt(branch.to), -1, plan.length - free.to, width);
  for (const Anchor& anchor : std::span(plan.anchors).subspan(1)) {
    const std::optional<double> own = branch.points[anchor.index - 1].z;
    const double margin = own ? samePlace : roomToClimb;
    if (anchor.begin < heights.back().x + margin || anchor.begin > last.back().x - margin) continue;
    const double beside = main.onRoad(mix(bypassed.from, bypassed.to, anchor.begin / plan.length));
    heights.emplace_back(anchor.begin, own.value_or(main.at(beside).z));
  }
  heights.insert(heights.end(), last.rbegin(), last.rend());
  return heights;
}

Route routeOfBranch(const CentreLine& main, const Branch& branch, double width) {
  const Station fork = main.at(main.distanceOf(branch.from).value_or(0));
  const Station join = main.at(main.distanceOf(branch.to).value_or(0));
  std::vector<Point> points{{.id = branch.id, .x = fork.position.x, .y = fork.position.y}};
  for (const BranchPoint& point : branch.points) {
    const Vec2 place = positionOf(point, main);
    points.push_back({.id = point.id,
                      .x = place.x,
                      .y = place.y,
                      .radius = point.radius,
                      .transition = point.transition,
                      .width = point.width,
                      .properties = point.properties});
  }
  Route route = Route::ofPoints(std::move(points), false);
  route.ends = {junctionOf(fork), junctionOf(join)};
  route.ends->heights = heightsOfBranch(route, main, branch, width);
  return route;
}

}  // namespace

std::optional<Span> bypassedSpan(const CentreLine& main, const Branch& branch) {
  const double from = main.distanceOf(branch.from).value_or(0);
  const double to = main.distanceOf(branch.to).value_or(0);
  if (main.empty() || std::abs(main.distanceAlong(from, to)) < 1 || (to < from && !main.loops())) return std::nullopt;
  return Span{from, to < from ? to + main.length() : to};
}

Vec2 positionOf(const BranchPoint& point, const CentreLine& main) {
  const std::optional<double> s = main.distanceOf(point.at);
  return s ? main.at(*s).beside(point.offset) : Vec2(point.x, point.y);
}

Course courseOfBranch(const Course& course, const CentreLine& main, const Branch& branch) {
  Course own = course;
  dropItemsOnRoutes(own, [&](Id route) { return route != branch.id; });
  own.branches = {};
  own.themeChanges.clear();
  own.dismissed.clear();
  own.road.width = branch.width.value_or(course.road.width);
  own.road.lanes = std::max(1, floorToInt(course.road.lanes * own.road.width / course.road.width + 1e-9));
  own.route = routeOfBranch(main, branch, own.road.width);
  return own;
}

CentreLine lineOfRoute(const Course& course, Id route) {
  CentreLine main(course);
  const Branch* const branch = findById(course.branches, route);
  if (route == mainRoad || branch == nullptr) return main;
  return CentreLine(courseOfBranch(course, main, *branch));
}

Ruler rulerOfRoute(const Course& course, Id route) {
  const Branch* const branch = findById(course.branches, route);
  if (route == mainRoad || branch == nullptr) return Ruler(course);
  return Ruler(courseOfBranch(course, CentreLine(course), *branch));
}

}  // namespace chicane
