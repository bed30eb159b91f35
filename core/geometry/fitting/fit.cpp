#include "core/geometry/fitting/fit.h"

#include <map>

#include "core/course/limits.h"
#include "core/geometry/fitting/pins.h"
#include "core/geometry/fitting/plan_fit.h"
#include "core/geometry/fitting/smoothing.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {

constexpr double targetSpacing = 2;
/// How far along the trace a place may slide when a corner is opened out.
constexpr double slide = 24;

double leastRadiusAt(const TracePoint& point, const FitOptions& options) {
  constexpr double margin = 0.3;
  return std::max({targetSpacing, options.leastRadius, options.roomForWidth ? point.width / 2 + margin : 0});
}

/// The guide's points, with the slack that is left once the guide's own distance from the trace is paid for.
std::vector<FitTarget> targetsOf(const Trace& guide, const Trace& trace, const FitOptions& options) {
  std::vector<double> spent;
  spent.reserve(guide.points.size());
  for (const TracePoint& point : guide.points) spent.push_back(trace.distanceNear(point.position, point.along, slide));
  for (const TracePoint& point : trace.points) {
    const double away = guide.distanceNear(point.position, point.along, slide);
    const int step = guide.stepAt(point.along);
    for (const int end : {step, step + 1}) {
      double& share = spent[wrapped(end, guide.size())];
      share = std::max(share, away);
    }
  }
  // Some is kept back for the road between targets, and for rounding. With too much, a lap would shrink to nothing.
  const double usable = std::min(0.96 * options.tolerance, trace.length / 40);
  std::vector<FitTarget> targets;
  for (int i = 0; i < guide.size(); ++i) {
    const double slack = spent[i] > usable ? std::max(usable, spent[i] / 2) : std::max(usable - spent[i], usable / 4);
    targets.push_back({guide.points[i].position, slack, leastRadiusAt(guide.points[i], options)});
  }
  return targets;
}

/// Gives a fitted plan its heights and widths, with more points where those need them.
class Relief {
 public:
  Relief(const Trace& guide, const PlanFit& plan, const FitOptions& options)
      : course_{.route = Route::ofPoints(plan.points, guide.closed)},
        line_(course_),
        options_(options),
        wanted_(guide) {
    wanted_.length = line_.length();
    const double latest = guide.closed ? plan.distances.front() + line_.length() : line_.length();
    for (int i = 0; i < guide.size(); ++i) wanted_.points[i].along = std::min(plan.distances[i], latest);
    for (int i = 0; i <= guide.steps(); ++i) landmarks_.emplace_back(guide[i].along, wanted_[i].along);
    pins_.push_back(distanceOf(0));
    for (const double pin : options.pins) pins_.push_back(distanceOf(pin));
  }

  Fit fit() {
    constexpr int mostRounds = 24;
    place();
    for (int round = 0; round < mostRounds && std::ssize(placed_) <= limits::points && pinWorstPlaces(); ++round)
      place();

    const int start = nearestTo(distanceOf(0));
    const auto count = static_cast<int>(placed_.size());
    Fit fit;
    for (int i = 0; i < count; ++i) fit.points.push_back(placed_[(start + i) % count].point);
    for (const double pin : options_.pins) fit.pinned.push_back(wrapped(nearestTo(distanceOf(pin)) - start, count));
    const double origin = distanceOf(0) + line_.distanceAlong(distanceOf(0), placed_[start].s);
    for (const Vec2 mark : landmarks_) fit.landmarks.emplace_back(mark.x, mark.y - origin);
    return fit;
  }

 private:
  double distanceOf(double along) const { return interpolate(landmarks_, along); }

  /// `s` in the lap that begins at the first point.
  double inLap(double s) const {
    return course_.route.closed ? placed_.front().s + wrapped(s - placed_.front().s, line_.length()) : s;
  }

  int pointBefore(double s) const {
    const auto next = std::upper_bound(placed_.begin() + 1, placed_.end(), inLap(s),
                                       [](double at, const PlacedPoint& point) { return at < point.s; });
    return static_cast<int>(next - placed_.begin()) - 1;
  }

  double apart(double s, int point) const { return std::abs(line_.distanceAlong(s, placed_[point].s)); }

  int nearestTo(double s) const {
    const int before = pointBefore(s);
    const int after = (before + 1) % static_cast<int>(placed_.size());
    return apart(s, after) < apart(s, before) ? after : before;
  }

  void place() {
    placed_ = pinnedPoints(course_, line_, pins_);
    for (auto& [point, s] : placed_) {
      const TracePoint wanted = wanted_.at(s);
      point.z = rounded(wanted.z, 2);
      point.width = std::abs(wanted.width - options_.roadWidth) < 0.05 ? options_.roadWidth : rounded(wanted.width, 1);
    }
  }

  template <class Value>
  Spline splineOf(const Value& valueOf) const {
    std::vector<Spline::Knot> knots;
    knots.reserve(placed_.size() + 1);
    for (const auto& [point, s] : placed_) knots.push_back({s, valueOf(point)});
    if (course_.route.closed) knots.push_back({knots.front().s + line_.length(), knots.front().value});
    return Spline::monotone(std::move(knots), course_.route.closed);
  }

  /// As a share of what is allowed.
  double widthErrorAt(const Spline& width, const TracePoint& wanted) const {
    return std::abs(width.at(inLap(wanted.along)).value - wanted.width) /
           std::max(options_.widthTolerance, options_.widthShare * wanted.width);
  }

  /// Between each two points, pins the place whose height or width is farthest out of tolerance.
  bool pinWorstPlaces() {
    constexpr double closestPins = 1.5;
    const Spline height = splineOf([](const Point& point) { return point.z; });
    const Spline width = splineOf([](const Point& point) { return *point.width; });
    std::map<int, std::pair<double, double>> worst;
    for (const TracePoint& wanted : wanted_.points) {
      const double s = inLap(wanted.along);
      const double error =
          std::max(std::abs(height.at(s).value - wanted.z) / options_.heightTolerance, widthErrorAt(width, wanted));
      if (error <= 1 || apart(s, nearestTo(s)) < closestPins) continue;
      auto& known = worst[pointBefore(s)];
      known = std::max(known, {error, s});
    }
    for (const auto& [point, found] : worst) pins_.push_back(found.second);
    return !worst.empty();
  }

  Course course_;
  CentreLine line_;
  const FitOptions& options_;
  /// The guide, measured along the fitted road.
  Trace wanted_;
  std::vector<Vec2> landmarks_;
  std::vector<double> pins_;
  std::vector<PlacedPoint> placed_;
};

/// Between points the width is not quite the trace's, so a corner may be a little too tight for it after all.
void narrowAtTightCorners(std::vector<Point>& points, bool closed) {
  constexpr int mostRounds = 8;
  constexpr double margin = 0.05;
  for (int round = 0; round < mostRounds; ++round) {
    const CentreLine line(Course{.route = Route::ofPoints(points, closed)});
    bool narrowed = false;
    for (const Anchor& anchor : line.anchors()) {
      const Corner& corner = line.corners()[anchor.index];
      for (const double side : {-0.5, 0.0, 0.5}) {
        const double excess = line.at(line.onRoad(anchor.begin + side * corner.length())).width - 2 * corner.radius;
        if (excess <= -margin || corner.turn == 0) continue;
        std::optional<double>& width = points[anchor.index].width;
        width = std::max(limits::minWidth, rounded(*width - excess - 2 * margin, 1));
        narrowed = true;
        break;
      }
    }
    if (!narrowed) return;
  }
}

}  // namespace

Message lineTooLong(double length) {
  return "the line is {:.0f} km long, and the limit is {:.0f} km"_tr(length / 1000, limits::lapLength / 1000);
}

Result<Fit> fitPoints(const Trace& trace, const FitOptions& options, Progress* progress) {
  if (!(trace.length <= limits::lapLength)) return failure(lineTooLong(trace.length));
  const Message tooSmall = "the line is too short, or too tightly wound, for a road"_tr;
  if (trace.size() < 2 || trace.length < samePlace) return failure(tooSmall);
  // A little wider than it must be, so that the first guess has a choice.
  const Trace guide = openedOut(
      trace, targetSpacing, [&](const TracePoint& at) { return 1.05 * leastRadiusAt(at, options); }, progress);
  if (isCancelled(progress)) return failure("cancelled"_tr);
  const double leastLength = trace.closed ? 2 * pi * leastRadiusAt(trace[0], options) : targetSpacing / 2;
  if (std::min(2 * trace.length, Trace::through(guide.points, guide.closed).length) < leastLength)
    return failure(tooSmall);

  PlanFit plan = fitPlan(targetsOf(guide, trace, options), trace.closed, options.roundest, progress);
  if (isCancelled(progress)) return failure("cancelled"_tr);
  tidyPoints(plan.points, trace.closed, options.tolerance < 0.2 ? 3 : 2);
  Fit fit = Relief(guide, plan, options).fit();
  if (std::ssize(fit.points) > limits::points) {
    return failure("the road would need {} points, and the limit is {}"_tr(fit.points.size(), limits::points));
  }
  tidyPoints(fit.points, trace.closed, 3);
  if (options.roomForWidth) narrowAtTightCorners(fit.points, trace.closed);
  for (Point& point : fit.points) {
    if (!(std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) <= limits::coordinate))
      return failure("the road would lie more than {:.0f} km from the origin"_tr(limits::coordinate / 1000));
    if (point.width == options.roadWidth) point.width.reset();
  }
  return fit;
}

double planDeviation(const Trace& trace, const CentreLine& line, const Fit& fit) {
  const RoadIndex index(line);
  double farthest = 0;
  const auto measureFrom = [&](const Trace& from) {
    for (const TracePoint& point : from.points) farthest = std::max(farthest, index.nearest(point.position).distance);
  };
  measureFrom(trace);
  measureFrom(trace.resampled(targetSpacing));
  std::vector<Vec2> back;
  back.reserve(fit.landmarks.size());
  for (const Vec2 mark : fit.landmarks) back.emplace_back(mark.y, mark.x);
  for (const Station& at : line.samples()) {
    // Where a scribble was smoothed away, the nearest part of the trace may lie far along it.
    const auto away = [&](double reach) { return trace.distanceNear(at.position, interpolate(back, at.s), reach); };
    if (away(slide) > farthest) farthest = std::max(farthest, away(std::min(20 * slide, trace.length)));
  }
  return farthest;
}

}  // namespace chicane
