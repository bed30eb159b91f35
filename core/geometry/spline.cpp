#include "core/geometry/spline.h"

#include <algorithm>

namespace chicane {

Spline Spline::monotone(std::vector<Knot> knots, bool periodic) {
  if (knots.empty()) return {};
  const Knot end = knots.back();
  knots.erase(std::unique(knots.begin(), knots.end(), [](const Knot& a, const Knot& b) { return b.s - a.s < 1e-6; }),
              knots.end());
  if (periodic) knots.back() = end;
  const auto last = static_cast<int>(knots.size()) - 1;
  if (last == 0) return Spline(std::move(knots));

  const auto run = [&](int i) { return knots[i + 1].s - knots[i].s; };
  const auto secant = [&](int i) { return (knots[i + 1].value - knots[i].value) / run(i); };
  for (int i = 0; i <= last; ++i) {
    const int before = i > 0 ? i - 1 : periodic ? last - 1 : 0;
    const int after = i < last ? i : periodic ? 0 : last - 1;
    // Fritsch and Butland's weighted harmonic mean, which is level at every peak and dip.
    const double weightBefore = 2 * run(after) + run(before);
    const double weightAfter = run(after) + 2 * run(before);
    knots[i].slope = secant(before) * secant(after) <= 0
                         ? 0
                         : (weightBefore + weightAfter) / (weightBefore / secant(before) + weightAfter / secant(after));
  }
  return Spline(std::move(knots));
}

Spline::Knot Spline::at(double s) const {
  return before(std::ranges::upper_bound(knots_, s, {}, &Knot::s) - knots_.begin(), s);
}

Spline::Knot Spline::Reader::at(double s) {
  while (next_ < spline_.knots_.size() && spline_.knots_[next_].s <= s) ++next_;
  return spline_.before(next_, s);
}

Spline::Knot Spline::before(std::size_t next, double s) const {
  if (knots_.empty()) return {s};
  if (next == 0 || next == knots_.size()) {
    const Knot& end = next == 0 ? knots_.front() : knots_.back();
    return {s, end.value + end.slope * (s - end.s), end.slope};
  }
  const Knot& a = knots_[next - 1];
  const Knot& b = knots_[next];
  const double run = b.s - a.s;
  const double t = (s - a.s) / run;
  const double secant = (b.value - a.value) / run;
  const double quadratic = 3 * secant - 2 * a.slope - b.slope;
  const double cubic = a.slope + b.slope - 2 * secant;
  return {s, a.value + run * t * (a.slope + t * (quadratic + t * cubic)),
          a.slope + t * (2 * quadratic + 3 * t * cubic)};
}

}  // namespace chicane
