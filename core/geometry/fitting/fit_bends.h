#pragma once

#include <span>
#include <vector>

#include "core/base/maths.h"

// The parts that the fitter in plan_fit.h works with.

namespace chicane {

/// A place that the road must pass near.
struct FitTarget {
  Vec2 position{0};
  /// How near, in metres.
  double slack = 1;
  double leastRadius = 0;
  /// Least squares looks only at these, which lie closer together where the line bends.
  bool key = true;
};

/// A control point while it is being fitted. Its arc is given by `tangent`, as the room on a leg is.
struct FitBend {
  Vec2 position{0};
  double tangent = 0;
  /// It answers for the targets from this one up to the next bend's first, and there is always one.
  int first = 0;
};

/// A leg, an arc and a leg. At an open road's end, a bend is its own neighbour.
class BendShape {
 public:
  BendShape(Vec2 before, const FitBend& bend, Vec2 after);

  /// To the right of the road.
  double offsetOf(Vec2 place) const;
  /// Along the road, from the middle of the arc.
  double alongOf(Vec2 place) const;
  Vec2 middle() const;
  double arcLength() const;
  double radius() const { return 1 / std::abs(curvature_); }
  /// The tangent that an arc of this radius would have.
  double tangentFor(double arcRadius) const { return arcRadius * std::abs(halfTurnTan_); }

 private:
  enum class Part : std::uint8_t { in, arc, out };
  Part partBeside(Vec2 place) const;

  Vec2 in_{0};
  Vec2 out_{0};
  Vec2 entry_{0};
  Vec2 exit_{0};
  double halfTurnTan_ = 0;
  double curvature_ = 0;
};

/// A few bends in a row. The first and the last stay as they are, and tie it to the rest of the road.
struct FitStretch {
  Vec2 before{0};
  std::vector<FitBend> bends;
  Vec2 after{0};
  /// One past the last bend's last target. In a closed road these indices may count on past the last target.
  int end = 0;

  int size() const { return static_cast<int>(bends.size()); }
  int endOf(int bend) const { return bend + 1 < size() ? bends[bend + 1].first : end; }
  BendShape shapeOf(int bend) const;
};

/// The largest distance of a target from its bend, as a share of its slack. Infinite if a bend is too tight,
/// overlaps the next, or has left its targets.
double strainOf(const FitStretch& stretch, std::span<const FitTarget> targets);

enum class Weighing : std::uint8_t {
  /// Large errors count most, and it finds its way from a poor guess.
  broad,
  /// Little but the largest errors counts. It needs a good guess.
  worst,
};

/// Makes the arc of the middle one of three bends a little longer. False if its legs have no more room.
bool lengthenArc(FitStretch& stretch, std::span<const FitTarget> targets);

/// Moves the inner bends to follow the targets, by least squares.
void settle(FitStretch& stretch, std::span<const FitTarget> targets, Weighing weighing);

}  // namespace chicane
