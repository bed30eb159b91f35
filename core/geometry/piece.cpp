#include "core/geometry/piece.h"

#include <array>

namespace chicane {

Vec2 Piece::positionAt(double along) const {
  if (sharpness == 0) {
    const double half = curvature * along / 2;
    const double chord = std::abs(half) < 1e-9 ? along : along * std::sin(half) / half;
    return start + directionOf(heading + half) * chord;
  }
  // Six-point Gauss-Legendre: a corner's clothoid turns by at most 90 degrees, where this errs by 1e-8 of its length.
  constexpr std::array nodes{0.2386191860831969, 0.6612093864662645, 0.9324695142031521};
  constexpr std::array weights{0.4679139345726910, 0.3607615730481386, 0.1713244923791704};
  Vec2 sum(0);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    sum += weights[i] *
           (directionOf(headingAt(along * (1 - nodes[i]) / 2)) + directionOf(headingAt(along * (1 + nodes[i]) / 2)));
  }
  return start + sum * (along / 2);
}

}  // namespace chicane
