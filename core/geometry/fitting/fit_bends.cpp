#include "core/geometry/fitting/fit_bends.h"

#include <array>
#include <utility>

#include <Eigen/Cholesky>

#include "core/geometry/corners.h"

namespace chicane {
namespace {

/// tan(85°): the point of a sharper corner would lie too far from its road.
constexpr double sharpestHalfTurnTan = 11.4;
/// Each inner bend has x, y and tangent.
constexpr int mostUnknowns = 15;
using Vector = Eigen::Matrix<double, mostUnknowns, 1>;
using Matrix = Eigen::Matrix<double, mostUnknowns, mostUnknowns>;

const FitTarget& targetAt(std::span<const FitTarget> targets, int index) {
  return targets[index < std::ssize(targets) ? index : index % std::ssize(targets)];
}

double legAfter(const FitStretch& stretch, int bend) {
  return glm::distance(stretch.bends[bend].position, stretch.bends[bend + 1].position);
}

double overlapAfter(const FitStretch& stretch, int bend) {
  return stretch.bends[bend].tangent + stretch.bends[bend + 1].tangent - legAfter(stretch, bend);
}

/// The target of a bend that lies nearest to the middle of its arc.
const FitTarget& targetAtMiddle(const FitStretch& stretch, int bend, std::span<const FitTarget> targets) {
  const Vec2 middle = stretch.shapeOf(bend).middle();
  const FitTarget* nearest = &targetAt(targets, stretch.bends[bend].first);
  double least = infinity;
  for (int i = stretch.bends[bend].first; i < stretch.endOf(bend); ++i) {
    const FitTarget& target = targetAt(targets, i);
    if (const double away = glm::dot(target.position - middle, target.position - middle); away < least) {
      least = away;
      nearest = &target;
    }
  }
  return *nearest;
}

/// Two bends share their targets at the middle of the straight between them.
void shareTargets(FitStretch& stretch, std::span<const FitTarget> targets) {
  for (int i = 1; i < stretch.size(); ++i) {
    const FitBend& from = stretch.bends[i - 1];
    FitBend& to = stretch.bends[i];
    const double leg = legAfter(stretch, i - 1);
    const double border = leg * (leg + from.tangent - to.tangent) / 2;
    const auto past = [&](int index) {
      return glm::dot(targetAt(targets, index).position - from.position, to.position - from.position) >= border;
    };
    while (to.first > from.first + 1 && past(to.first - 1)) --to.first;
    while (to.first + 1 < stretch.endOf(i) && !past(to.first)) ++to.first;
  }
}

/// Least squares leaves a little overlap, which this takes from the inner bends.
void makeRoom(FitStretch& stretch) {
  const auto loose = [&](int i) { return i > 0 && i + 1 < stretch.size() ? stretch.bends[i].tangent : 0; };
  for (int i = 0; i + 1 < stretch.size(); ++i) {
    const double overlap = overlapAfter(stretch, i);
    const double spare = loose(i) + loose(i + 1);
    if (overlap <= 0 || overlap >= spare) continue;
    for (const int bend : {i, i + 1}) stretch.bends[bend].tangent -= loose(bend) * overlap / spare;
  }
}

double& unknownOf(FitStretch& stretch, int unknown) {
  FitBend& bend = stretch.bends[1 + unknown / 3];
  return unknown % 3 == 2 ? bend.tangent : bend.position[unknown % 3];
}

/// The sum of squares of a stretch, and its normal equations.
class Squares {
 public:
  Squares(const FitStretch& stretch, std::span<const FitTarget> targets, Weighing weighing)
      : targets_(targets), weighing_(weighing) {
    for (int i = 0; i < stretch.size(); ++i) leastRadii_.push_back(targetAtMiddle(stretch, i, targets).leastRadius);
  }

  double cost(const FitStretch& stretch) {
    double sum = 0;
    for (int bend = 0; bend < stretch.size(); ++bend) {
      chooseKeys(stretch, bend);
      measure(stretch, bend, errors_);
      for (const double error : errors_) sum += error * error;
    }
    return sum;
  }

  void linearise(FitStretch& stretch, Matrix& normal, Vector& gradient) {
    constexpr double nudge = 1e-5;
    normal.setZero();
    gradient.setZero();
    for (int bend = 0; bend < stretch.size(); ++bend) {
      chooseKeys(stretch, bend);
      measure(stretch, bend, errors_);
      // A bend's errors depend on itself and its two neighbours alone.
      const int first = 3 * std::max(bend - 2, 0);
      const int end = 3 * std::min(bend + 1, stretch.size() - 2);
      for (int a = first; a < end; ++a) {
        std::vector<double>& slope = slopes_[a];
        const double kept = std::exchange(unknownOf(stretch, a), unknownOf(stretch, a) + nudge);
        measure(stretch, bend, slope);
        unknownOf(stretch, a) = kept;
        for (std::size_t k = 0; k < slope.size(); ++k) slope[k] = (slope[k] - errors_[k]) / nudge;
        gradient[a] += viewOf(slope).dot(viewOf(errors_));
        for (int b = first; b <= a; ++b) normal(a, b) += viewOf(slope).dot(viewOf(slopes_[b]));
      }
    }
  }

 private:
  static Eigen::Map<const Eigen::VectorXd> viewOf(const std::vector<double>& values) {
    return {values.data(), std::ssize(values)};
  }

  void chooseKeys(const FitStretch& stretch, int bend) {
    keys_.clear();
    for (int i = stretch.bends[bend].first; i < stretch.endOf(bend); ++i) {
      if (const FitTarget& target = targetAt(targets_, i); target.key) keys_.push_back(&target);
    }
  }

  void measure(const FitStretch& stretch, int bend, std::vector<double>& errors) const {
    constexpr double evenShare = 0.3;
    constexpr double overlapWeight = 1;
    constexpr double tightnessWeight = 10;
    constexpr double radiusMargin = 1.04;
    const BendShape shape = stretch.shapeOf(bend);
    errors.clear();
    for (const FitTarget* target : keys_) {
      const double share = shape.offsetOf(target->position) / target->slack;
      errors.push_back(share * (weighing_ == Weighing::broad ? evenShare + std::abs(share) : square(square(share))));
    }
    const double lack = shape.tangentFor(leastRadii_[bend] * radiusMargin) - stretch.bends[bend].tangent;
    errors.push_back(tightnessWeight * std::max(lack, 0.0));
    if (bend + 1 < stretch.size()) errors.push_back(overlapWeight * std::max(overlapAfter(stretch, bend), 0.0));
  }

  std::span<const FitTarget> targets_;
  Weighing weighing_;
  std::vector<double> leastRadii_;
  std::vector<const FitTarget*> keys_;
  std::vector<double> errors_;
  std::array<std::vector<double>, mostUnknowns> slopes_;
};

FitStretch steppedBy(FitStretch stretch, const Vector& step, std::span<const FitTarget> targets) {
  constexpr double leastTangent = 0.05;
  for (int unknown = 0; unknown < 3 * (stretch.size() - 2); ++unknown) unknownOf(stretch, unknown) -= step[unknown];
  for (int i = 1; i + 1 < stretch.size(); ++i)
    stretch.bends[i].tangent = std::max(stretch.bends[i].tangent, leastTangent);
  shareTargets(stretch, targets);
  return stretch;
}

}  // namespace

BendShape::BendShape(Vec2 before, const FitBend& bend, Vec2 after) {
  const auto unit = [](Vec2 v) { return v == Vec2(0) ? Vec2(0, 1) : glm::normalize(v); };
  in_ = unit((before == bend.position ? after : bend.position) - before);
  out_ = after == bend.position ? in_ : unit(after - bend.position);
  entry_ = bend.position - in_ * bend.tangent;
  exit_ = bend.position + out_ * bend.tangent;
  halfTurnTan_ = -cross(in_, out_) / std::max(1 + glm::dot(in_, out_), 1e-12);
  curvature_ = bend.tangent > 0 ? halfTurnTan_ / bend.tangent : 0;
}

BendShape::Part BendShape::partBeside(Vec2 place) const {
  const double beforeEntry = glm::dot(entry_ - place, in_);
  const double afterExit = glm::dot(place - exit_, out_);
  if (beforeEntry <= 0 && afterExit <= 0) return Part::arc;
  return beforeEntry > afterExit ? Part::in : Part::out;
}

double BendShape::offsetOf(Vec2 place) const {
  const Part part = partBeside(place);
  if (part == Part::out) return glm::dot(place - exit_, rightOf(out_));
  const double right = glm::dot(place - entry_, rightOf(in_));
  if (part == Part::in) return right;
  // The distance from a circle, in a form that holds for a straight line too.
  const double ahead = glm::dot(place - entry_, in_);
  return (2 * right - curvature_ * (square(ahead) + square(right))) /
         (1 + std::sqrt(square(curvature_ * ahead) + square(1 - curvature_ * right)));
}

double BendShape::alongOf(Vec2 place) const {
  const Part part = partBeside(place);
  if (part == Part::out) return arcLength() / 2 + glm::dot(place - exit_, out_);
  const double ahead = glm::dot(place - entry_, in_);
  if (part == Part::in || curvature_ == 0) return ahead - arcLength() / 2;
  const double right = glm::dot(place - entry_, rightOf(in_));
  return std::atan2(curvature_ * ahead, 1 - curvature_ * right) / curvature_ - arcLength() / 2;
}

Vec2 BendShape::middle() const {
  const double quarterTurnTan = halfTurnTan_ / (1 + std::sqrt(1 + square(halfTurnTan_)));
  return (entry_ + exit_ - rightOf(exit_ - entry_) * quarterTurnTan) / 2.0;
}

double BendShape::arcLength() const {
  return curvature_ == 0 ? glm::distance(entry_, exit_) : 2 * std::atan(halfTurnTan_) / curvature_;
}

BendShape FitStretch::shapeOf(int bend) const {
  return {bend > 0 ? bends[bend - 1].position : before, bends[bend],
          bend + 1 < size() ? bends[bend + 1].position : after};
}

double strainOf(const FitStretch& stretch, std::span<const FitTarget> targets) {
  constexpr double widestTargetSpacing = 3;
  double strain = 0;
  for (int bend = 0; bend < stretch.size(); ++bend) {
    const BendShape shape = stretch.shapeOf(bend);
    const FitTarget& middle = targetAtMiddle(stretch, bend, targets);
    const bool sound = shape.tangentFor(1) <= sharpestHalfTurnTan && shape.radius() >= middle.leastRadius &&
                       glm::distance(middle.position, shape.middle()) <= middle.slack + widestTargetSpacing &&
                       (bend + 1 == stretch.size() || overlapAfter(stretch, bend) < samePlace);
    if (!sound) return infinity;
    for (int i = stretch.bends[bend].first; i < stretch.endOf(bend); ++i) {
      const FitTarget& target = targetAt(targets, i);
      strain = std::max(strain, std::abs(shape.offsetOf(target.position)) / target.slack);
    }
  }
  return strain;
}

bool lengthenArc(FitStretch& stretch, std::span<const FitTarget> targets) {
  constexpr double usualShare = 0.1;
  constexpr double leastGain = 0.01;
  double& tangent = stretch.bends[1].tangent;
  const double gain = std::min({usualShare * tangent, -overlapAfter(stretch, 0), -overlapAfter(stretch, 1)});
  if (gain < leastGain) return false;
  tangent += gain;
  shareTargets(stretch, targets);
  return true;
}

void settle(FitStretch& stretch, std::span<const FitTarget> targets, Weighing weighing) {
  constexpr int mostSteps = 30;
  constexpr double worthwhile = 0.98;
  constexpr double mostDamping = 1e3;
  shareTargets(stretch, targets);
  Squares squares(stretch, targets, weighing);
  double cost = squares.cost(stretch);
  double damping = 1e-4;
  Matrix normal;
  Vector gradient;
  // Levenberg and Marquardt's method.
  for (int step = 0; step < mostSteps; ++step) {
    squares.linearise(stretch, normal, gradient);
    const double before = cost;
    for (; cost == before && damping < mostDamping; damping *= 6) {
      Matrix damped = normal;
      damped.diagonal().array() += damping * (normal.diagonal().array() + 1e-3);
      FitStretch moved = steppedBy(stretch, damped.llt().solve(gradient), targets);
      if (const double movedCost = squares.cost(moved); movedCost < cost) {
        cost = movedCost;
        stretch = std::move(moved);
        damping /= 30;
      }
    }
    if (!(cost < before * worthwhile)) break;
  }
  makeRoom(stretch);
  shareTargets(stretch, targets);
}

}  // namespace chicane
