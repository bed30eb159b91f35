#pragma once

#include <array>
#include <vector>

#include "core/geometry/corners.h"
#include "core/geometry/piece.h"
#include "core/geometry/ruler.h"

namespace chicane {

/// The straights, clothoids and arcs that a route's points make, from the start line on.
struct PointsPlan {
  std::vector<Piece> pieces;
  /// How far along the road each piece begins.
  std::vector<double> pieceStarts;
  double length = 0;
  /// One for each point, in the route's order.
  std::vector<Corner> corners;
  std::vector<Anchor> anchors;
  /// Of a branch: the corners that lead it out of the main road, and back in.
  std::array<Corner, 2> leads{};

  Vec2 positionAt(double s) const;
};

PointsPlan planOfPoints(const Route& route);

}  // namespace chicane
