#include "core/io/import/outlines/outline_branches.h"

#include "core/check/problems.h"
#include "core/course/item_kinds.h"
#include "core/edit/road/branches.h"
#include "core/edit/whole/whole_course.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {

/// Douglas and Peucker's method. The ends are left out.
void addCornersBetween(std::span<const Vec2> line, double tolerance, std::vector<Vec2>& corners) {
  if (line.size() < 3) return;
  const auto bulgeAt = [&](Vec2 place) { return distanceToLine(place, line.front(), line.back()); };
  const auto farthest = std::ranges::max_element(line.subspan(1, line.size() - 2), {}, bulgeAt);
  if (bulgeAt(*farthest) <= tolerance) return;
  addCornersBetween({line.begin(), farthest + 1}, tolerance, corners);
  corners.push_back(*farthest);
  addCornersBetween({farthest, line.end()}, tolerance, corners);
}

std::vector<Problem> problemsOfRoad(const Course& course) {
  Assets assets;
  return findProblems(Track(course), assets);
}

std::ptrdiff_t errorCount(const Course& course) {
  return std::ranges::count(problemsOfRoad(course), Severity::error, &Problem::severity);
}

/// Each corner as round as its legs allow.
void roundBranch(Course& course, Id id) {
  constexpr double roundest = 150;
  for (BranchPoint& point : editById<Branch>(course, id)->points) point.radius = roundest;
  const Track track(course);
  const LaidBranch* const laid = track.findBranch(id);
  if (laid == nullptr) return;
  const CentreLine& line = laid->track->line();
  for (BranchPoint& point : editById<Branch>(course, id)->points) {
    const Anchor* const anchor = line.anchorOf(point.id);
    if (anchor != nullptr) point.radius = std::max(1.0, std::floor(0.8 * line.corners()[anchor->index].radius));
  }
}

}  // namespace

Message addOutlineBranch(Course& course, const OutlineBranch& way, double tolerance) {
  constexpr std::size_t mostPlaces = 2000;
  const CentreLine line(course);
  const RoadIndex index(line);
  const double from = line.onRoad(index.nearest(way.positions.front()).s);
  const double to = line.onRoad(index.nearest(way.positions.back()).s);
  std::vector<Vec2> places;
  if (way.positions.size() <= mostPlaces) addCornersBetween(way.positions, 2 * tolerance, places);
  // A branch finds its own way off the road.
  std::erase_if(places, [&](Vec2 place) { return index.nearest(place).distance < course.road.width / 2; });
  if (places.empty())
    places.push_back((way.positions[(way.positions.size() - 1) / 2] + way.positions[way.positions.size() / 2]) / 2.0);

  Course branched = course;
  const Result<Notes> added = tryEdit(branched, [&](Course& edited) {
    return addBranch(edited, from, to, places).map([&](Id id) {
      Branch& branch = *editById<Branch>(edited, id);
      if (!way.name.empty()) branch.name = way.name;
      branch.kind = way.isPitLane ? BranchKind::pit : BranchKind::route;
      branch.width = way.width;
      roundBranch(edited, id);
    });
  });
  if (!added || errorCount(branched) > errorCount(course))
    return "The way from {:.0f} m to {:.0f} m cannot be laid as a branch, and was left out."_tr(from, to);
  course = std::move(branched);
  return "A way that leaves the lap and joins it again became the branch \"{}\"."_tr(course.branches.back().name);
}

Notes moveStartOutOfJunction(Course& course) {
  const bool isInJunction = std::ranges::count(problemsOfRoad(course), "gate-in-junction", &Problem::code) > 0;
  if (!isInJunction || !course.route.closed) return {};
  if (!moveGateToClearRoad(course, course.route.points()[startIndex(course.route.points(), true)].id)) return {};
  return {"The line begins where other road touches it, so the start was moved."_tr};
}

}  // namespace chicane
