#pragma once

#include <vector>

namespace chicane {

/// A value along the road, such as height: cubic between knots, and straight on past the first and the last.
class Spline {
 public:
  struct Knot {
    double s = 0;
    double value = 0;
    double slope = 0;
  };

  Spline() = default;
  /// The knots must be in order of `s`.
  explicit Spline(std::vector<Knot> knots) : knots_(std::move(knots)) {}

  /// Chooses slopes so that the curve is smooth and never overshoots a knot. If it is `periodic`, the last knot is
  /// the first one again. Of knots at the same `s`, the first counts.
  static Spline monotone(std::vector<Knot> knots, bool periodic);

  void setEndSlopes(double first, double last) {
    knots_.front().slope = first;
    knots_.back().slope = last;
  }

  Knot at(double s) const;

 private:
  std::vector<Knot> knots_;
};

}  // namespace chicane
