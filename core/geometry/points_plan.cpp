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

}  // namespace

PointsPlan planOfPoints(const Route& route) {
  PointsPlan plan;
  const SharedList<Point>& points = route.points();
  const auto count = static_cast<int>(points.size());
  if (count == 0) return plan;
  plan.corners = fitCorners(points, route.closed);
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
