#include "core/geometry/fitting/transitions.h"

#include "core/geometry/centre_line.h"
#include "core/geometry/corners.h"

namespace chicane {
namespace {

/// A corner alone between short legs, and how far it lies from the trace.
struct CornerTrial {
  const Trace& trace;
  /// Of the corner's middle.
  double along = 0;
  Vec2 point{0};
  Corner old;

  double strayOf(const Corner& corner) const {
    constexpr double slack = 24;
    const double leg = std::max(corner.tangent, old.tangent) + 1;
    const Vec2 before = point - directionOf(old.headingIn) * leg;
    const Vec2 after = point + directionOf(old.headingIn + old.turn) * leg;
    const std::vector<Point> points{
        {.x = before.x, .y = before.y},
        {.x = point.x, .y = point.y, .radius = corner.radius, .transition = corner.transition},
        {.x = after.x, .y = after.y}};
    const CentreLine line(Course{.route = Route::ofPoints(points, false)});
    const Trace road = Trace::of(line, false);
    const double start = along - line.length() / 2;
    double farthest = 0;
    for (const TracePoint& at : road.points)
      farthest = std::max(farthest, trace.distanceNear(at.position, start + at.along, slack));
    for (int i = trace.stepAt(start - slack); i <= trace.stepAt(start + line.length() + slack); ++i) {
      const Vec2 place = trace[i].position;
      const bool isBeside = glm::dot(place - before, point - before) > 0 && glm::dot(place - after, point - after) > 0;
      if (isBeside) farthest = std::max(farthest, road.distanceNear(place, trace[i].along - start, 2 * slack));
    }
    return farthest;
  }
};

/// With the shortest transition that is not abrupt, and reaching this far along its legs. Empty if there is none.
std::optional<Corner> easedWithin(double turn, double tangent, double step) {
  const auto cornerOf = [&](double radius) {
    return cornerFor(turn, radius, std::ceil(10 * step / abruptCurvatureStep / radius + 0.1) / 10);
  };
  // Any tighter, and the turn has no room for both transitions.
  double low = 1.02 * std::sqrt(step / abruptCurvatureStep / std::abs(turn));
  double high = tangent / std::tan(std::abs(turn) / 2);
  if (cornerOf(low).tangent > tangent) return std::nullopt;
  for (int round = 0; round < 20; ++round) {
    const double middle = (low + high) / 2;
    (cornerOf(middle).tangent <= tangent ? low : high) = middle;
  }
  const Corner eased = cornerOf(std::floor(low * 100) / 100);
  return isAbrupt(eased, step) || eased.tangent > tangent + 0.005 ? std::nullopt : std::optional(eased);
}

bool jerks(const Corner& corner, double step) {
  return std::abs(corner.turn) >= leastAbruptTurn && corner.radius > 0 && isAbrupt(corner, step);
}

class TransitionFitter {
 public:
  TransitionFitter(Course& course, const Trace& trace, const Fit& fit, double tolerance)
      : course_(course),
        line_(course),
        tolerance_(0.98 * tolerance),
        corners_(line_.corners().begin(), line_.corners().end()) {
    std::vector<Vec2> traceAtRoad;
    std::ranges::transform(fit.landmarks, std::back_inserter(traceAtRoad),
                           [](Vec2 mark) { return Vec2(mark.y, mark.x); });
    for (const Point& point : course.route.points()) {
      const Anchor* const anchor = line_.anchorOf(point.id);
      const double along = interpolate(traceAtRoad, anchor != nullptr ? anchor->begin : line_.length());
      trials_.push_back({trace, along, point.position(), corners_[trials_.size()]});
    }
  }

  void easeAll() {
    for (const Anchor& anchor : line_.anchors()) {
      if (!jerks(corners_[anchor.index], line_.segmentLength())) continue;
      const double leastRadius = line_.at(anchor.begin).width / 2 + 0.3;
      if (!ease(anchor.index, leastRadius, false)) ease(anchor.index, leastRadius, true);
    }
  }

 private:
  int beside(int index, int side) const { return wrapped(index + side, static_cast<int>(corners_.size())); }
  double legTowards(int index, int side) const {
    return glm::distance(trials_[index].point, trials_[beside(index, side)].point) - 0.01;
  }
  double allowedAt(int index) const { return std::max(tolerance_, trials_[index].strayOf(trials_[index].old)); }

  /// The corner as it is, or else smaller, so that it reaches no farther than this. Empty if that would spoil it.
  std::optional<Corner> keptWithin(int index, double tangent) const {
    const Corner& corner = corners_[index];
    if (corner.tangent <= tangent + 0.005) return corner;
    if (tangent <= 0 || corner.transition > 0) return std::nullopt;
    const Corner smaller = cornerFor(corner.turn, std::floor(100 * corner.radius * tangent / corner.tangent) / 100, 0);
    const bool isSound = smaller.radius > corner.radius / 2 && !isAbrupt(smaller, line_.segmentLength());
    return isSound && trials_[index].strayOf(smaller) <= allowedAt(index) ? std::optional(smaller) : std::nullopt;
  }

  void set(int index, const Corner& corner) {
    if (corner.tangent == corners_[index].tangent && corner.transition == corners_[index].transition) return;
    corners_[index] = corner;
    course_.route.editPoints()[index].radius = corner.radius;
    course_.route.editPoints()[index].transition = corner.transition;
  }

  /// Takes the size that lies nearest to the trace. With `borrows`, gentle neighbours give up some of their legs.
  bool ease(int index, double leastRadius, bool borrows) {
    const Corner old = corners_[index];
    const auto roomTowards = [&](int side) {
      return legTowards(index, side) - (borrows ? 0 : corners_[beside(index, side)].tangent);
    };
    const double room = std::min(roomTowards(-1), roomTowards(1));
    double least = allowedAt(index);
    std::optional<std::array<Corner, 3>> best;
    for (const double extra : {0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 13.0}) {
      const std::optional<Corner> eased =
          easedWithin(old.turn, std::min(old.tangent + extra, room), line_.segmentLength());
      const double stray = eased && eased->radius > leastRadius ? trials_[index].strayOf(*eased) : infinity;
      const auto neighbour = [&](int side) {
        return keptWithin(beside(index, side), legTowards(index, side) - eased->tangent);
      };
      if (stray <= least && neighbour(-1) && neighbour(1)) {
        least = stray;
        best = {*neighbour(-1), *eased, *neighbour(1)};
      }
      if (old.tangent + extra >= room) break;
    }
    for (int side = -1; best && side <= 1; ++side) set(beside(index, side), (*best)[side + 1]);
    return best.has_value();
  }

  Course& course_;
  /// As it was fitted.
  CentreLine line_;
  double tolerance_;
  std::vector<Corner> corners_;
  std::vector<CornerTrial> trials_;
};

}  // namespace

void addTransitions(Course& course, const Trace& trace, const Fit& fit, double tolerance) {
  TransitionFitter(course, trace, fit, tolerance).easeAll();
}

}  // namespace chicane
