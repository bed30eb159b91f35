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

  /// Reads a spline at distances that never fall, which needs no search.
  class Reader {
   public:
    explicit Reader(const Spline& spline) : spline_(spline) {}
    Knot at(double s);

   private:
    const Spline& spline_;
    std::size_t next_ = 0;
  };

 private:
  /// `next` is the index of the first knot past `s`.
  Knot before(std::size_t next, double s) const;

  std::vector<Knot> knots_;
};

}  // namespace chicane
