#include "core/geometry/points_plan.h"

#include <array>

namespace chicane {
namespace {

/// A corner's entry clothoid, the two halves of its arc, and its exit clothoid.
std::array<Piece, 4> piecesOf(const Corner& corner, Vec2 point, double headingIn) {
  const double curvature = corner.radius > 0 ? std::copysign(1 / corner.radius, corner.turn) : 0;
  const double sharpness = corner.transition > 0 ? curvature / corner.transition : 0;
  const double halfArc = std::max(0.0, corner.length() / 2 - corner.transition);
  const auto after = [](const Piece& piece, double length, double startCurvature, double change) {
    return Piece{piece.positionAt(piece.length), piece.headingAt(piece.length), length, startCurvature, change};
  };
  const Piece entry{point - directionOf(headingIn) * corner.tangent, headingIn, corner.transition, 0, sharpness};
  const Piece firstHalf = after(entry, halfArc, curvature, 0);
  const Piece secondHalf = after(firstHalf, halfArc, curvature, 0);
  return {entry, firstHalf, secondHalf, after(secondHalf, corner.transition, curvature, -sharpness)};
}

void append(PointsPlan& plan, const Piece& piece) {
  if (piece.length < 1e-9) return;
  plan.pieces.push_back(piece);
  plan.pieceStarts.push_back(plan.length);
  plan.length += piece.length;
}

/// A corner straight on from a branch's end, as wide as it can be on the way to `target`.
Point leadPoint(Vec2 end, Vec2 away, Vec2 target) {
  constexpr double shortestLead = 4;
  constexpr double longestLead = 80;
  constexpr double widestRadius = 1e5;
  const double reach = std::clamp(0.4 * glm::distance(end, target), shortestLead, longestLead);
  const Vec2 place = end + away * reach;
  const double turn = std::abs(wrapAngle(headingOf(target - place) - headingOf(away)));
  const double tangent = std::min(reach, glm::distance(place, target) / 2);
  return {.x = place.x, .y = place.y, .radius = std::min(widestRadius, tangent / std::max(std::tan(turn / 2), 1e-9))};
}

/// The lead-in is part of the first leg, and the lead-out of the last.
PointsPlan planOfBranch(const std::vector<Point>& own, const BranchEnds& ends) {
  const Vec2 join = ends.join.position;
  std::vector<Point> points = own;
  points.insert(points.begin() + 1, leadPoint(ends.fork.position, directionOf(ends.fork.heading),
                                              own.size() > 1 ? own[1].position() : join));
  points.push_back(leadPoint(join, -directionOf(ends.join.heading), own.back().position()));
  points.push_back({.x = join.x, .y = join.y});

  PointsPlan plan = planOfPoints(Route::ofPoints(std::move(points), false));
  plan.leads = {plan.corners[1], plan.corners[own.size() + 1]};
  plan.corners.erase(plan.corners.begin() + 1);
  plan.corners.resize(own.size());
  plan.anchors.erase(plan.anchors.begin() + 1);
  plan.anchors.resize(own.size());
  for (int i = 0; i < std::ssize(own); ++i) {
    plan.anchors[i].index = i;
    plan.anchors[i].end = i + 1 < std::ssize(own) ? plan.anchors[i + 1].begin : plan.length;
  }
  return plan;
}

}  // namespace

Vec2 PointsPlan::positionAt(double s) const {
  const auto piece = std::upper_bound(pieceStarts.begin() + 1, pieceStarts.end(), s) - 1;
  return pieces[piece - pieceStarts.begin()].positionAt(s - *piece);
}

PointsPlan planOfPoints(const Route& route) {
  if (route.ends) return planOfBranch(route.points().items(), *route.ends);
  PointsPlan plan;
  const SharedList<Point>& points = route.points();
  const auto count = static_cast<int>(points.size());
  if (count == 0) return plan;
  plan.corners = fitCorners(points, route.closed);
  // A leg, and the four parts of a corner.
  plan.pieces.reserve(5 * points.size());
  plan.pieceStarts.reserve(5 * points.size());
  plan.anchors.reserve(points.size());
  const int first = startIndex(points, route.closed);
  int previous = first;
  double heading = plan.corners[first].headingIn;
  // A closed lap comes back to its first point, for the first half of that corner.
  for (int step = 0; step < count + (route.closed ? 1 : 0); ++step) {
    const int index = (first + step) % count;
    const Point& point = points[index];
    const Corner& corner = plan.corners[index];
    if (corner.duplicate) {
      plan.anchors.push_back({point.id, index, plan.anchors.back().begin});
      continue;
    }
    const std::array<Piece, 4> rounding = piecesOf(corner, point.position(), heading);
    if (step > 0) {
      const Vec2 from = points[previous].position();
      const double leaving = plan.corners[previous].tangent;
      append(plan, {from + directionOf(heading) * leaving, heading,
                    glm::distance(from, point.position()) - leaving - corner.tangent});
      append(plan, rounding[0]);
      append(plan, rounding[1]);
    }
    if (step == count) break;
    plan.anchors.push_back({point.id, index, plan.length});
    append(plan, rounding[2]);
    append(plan, rounding[3]);
    heading += corner.turn;
    previous = index;
  }
  for (std::size_t i = 0; i < plan.anchors.size(); ++i)
    plan.anchors[i].end = i + 1 < plan.anchors.size() ? plan.anchors[i + 1].begin : plan.length;
  return plan;
}

}  // namespace chicane
