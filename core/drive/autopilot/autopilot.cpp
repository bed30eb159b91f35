#include "core/drive/autopilot/autopilot.h"

namespace chicane {
namespace {

/// The least that it slows to, since a car that stands cannot steer.
constexpr double crawl = 3;
/// About how long the wheel takes to follow the steering.
constexpr double steeringLag = 0.08;

/// Reads a racing line between its nodes. Places along it are node numbers with a fraction.
class LineReader {
 public:
  LineReader(const RacingLine& plan, const CentreLine& line)
      : nodes_(plan.nodes), line_(line), steps_(static_cast<int>(nodes_.size()) - 1) {}

  /// Inside a tight corner the car's `s` races ahead of it, so the nearest step is searched for.
  double placeOf(const Car& car) const {
    const int lookAround = 6 * samplesInStride(line_);
    const int guess = floorToInt(car.s / line_.sampleSpacing());
    double best = guess;
    double nearest = infinity;
    for (int i = guess - lookAround; i <= guess + lookAround; ++i) {
      const int step = line_.loops() ? wrapped(i, steps_) : std::clamp(i, 0, steps_ - 1);
      const Vec2 from = nodes_[step].position;
      const Vec2 to = nodes_[step + 1].position;
      if (const double distance = distanceToLine(car.position, from, to); distance < nearest) {
        nearest = distance;
        best = step + nearestFraction(car.position, from, to);
      }
    }
    // The last node of a lap with a gap is not its first.
    return std::min(best, steps_ - 1e-6);
  }

  RacingNode at(double place) const {
    const auto [step, t] = split(place);
    const RacingNode& a = nodes_[step];
    const RacingNode& b = nodes_[step + 1];
    return {mix(a.offset, b.offset, t), glm::mix(a.position, b.position, t), mix(a.curvature, b.curvature, t),
            std::sqrt(mix(square(a.speed), square(b.speed), t))};
  }

  RacingNode ahead(double place, double metres) const {
    return at(place + metres / std::max(stepLength(place), line_.sampleSpacing() / 10));
  }

  double headingAt(double place) const {
    const auto [step, t] = split(place);
    return headingOf(nodes_[step + 1].position - nodes_[step].position) +
           at(place).curvature * stepLength(place) * (t - 0.5);
  }

 private:
  std::pair<int, double> split(double place) const {
    place = line_.closed() ? wrapped(place, steps_ * 1.0) : std::clamp(place, 0.0, steps_ * 1.0);
    const int step = std::min(floorToInt(place), steps_ - 1);
    return {step, place - step};
  }
  double stepLength(double place) const {
    const int step = split(place).first;
    return glm::distance(nodes_[step].position, nodes_[step + 1].position);
  }

  const std::vector<RacingNode>& nodes_;
  const CentreLine& line_;
  int steps_;
};

Controls pedalsFor(double target, const Car& car, const Handling& handling, const Traction& traction) {
  const double change = (target - car.speed) / stepSeconds;
  // A touch of throttle at an even speed, or the car would coast.
  if (change >= 0) return {.throttle = std::clamp(change / traction.acceleration, 1e-6, 1.0)};
  return {.brake = clamp01(-change / handling.braking)};
}

/// What it takes to follow one line.
struct Guidance {
  /// How far right of the line the car is, and how far right of it it points.
  double aside = 0;
  double angle = 0;
  double curvature = 0;
  double speed = 0;
  /// In arcade handling, how far right the line moves for each metre of road.
  double slope = 0;
};

/// For the line `shift` metres right of the plan's.
Guidance guidanceFor(const Car& car, const Track& track, const RacingLine& plan, double shift) {
  const bool isFree = track.course().handling.model == HandlingModel::free;
  const LineReader line(plan, track.line());
  const double place = isFree ? line.placeOf(car) : car.s / track.line().sampleSpacing();
  const double speed = std::max(car.speed, 1.0);
  const double curvature = line.ahead(place, speed * steeringLag).curvature;
  const double planned = line.ahead(place, speed * stepSeconds + 0.2).speed;
  if (!isFree) {
    const double slope =
        line.ahead(place, speed * steeringLag + 0.5).offset - line.ahead(place, speed * steeringLag - 0.5).offset;
    return {car.offset - line.at(place).offset - shift, 0, curvature, planned, slope};
  }
  const double heading = line.headingAt(place);
  return {glm::dot(car.position - line.at(place).position, rightOf(directionOf(heading))) - shift,
          wrapAngle(car.heading.angle() - heading), curvature / std::max(1 - curvature * shift, 0.5), planned};
}

}  // namespace

double laneOffsetAhead(const CentreLine& line, const RacingLine& lanes, const Car& car, double seconds) {
  constexpr int looks = 5;
  double least = infinity;
  for (int i = 0; i <= looks; ++i)
    least = std::min(least, laneOffsetAt(line.at(line.onRoad(car.s + car.speed * seconds * i / looks))));
  if (!lanes.nodes.front().laneRoom) return least;
  // An obstacle may be short enough to lie between two of those looks.
  for (int i = 0; i <= ceilToInt(car.speed * seconds / line.sampleSpacing()); i += samplesInStride(line))
    least =
        std::min(least, nodeAt(lanes, line, line.onRoad(car.s + i * line.sampleSpacing())).laneRoom.value_or(least));
  return least;
}

Controls Autopilot::drive(const Car& car, const Track& track, const RacingLine& plan, const Detour& detour) {
  const Handling& handling = track.course().handling;
  const bool isFree = handling.model == HandlingModel::free;
  const Station station = track.line().at(car.s);
  const Traction traction = tractionOf(car, track);
  const RacingNode& node = nodeAt(plan, track.line(), car.s);
  Guidance way = guidanceFor(car, track, plan, 0);
  const auto leanTowards = [&](const RacingLine& lanes, double shift, double share) {
    const Guidance lane = guidanceFor(car, track, lanes, shift);
    way = {mix(way.aside, lane.aside, share), way.angle + wrapAngle(lane.angle - way.angle) * share,
           mix(way.curvature, lane.curvature, share), node.runUp ? way.speed : std::min(way.speed, lane.speed),
           mix(way.slope, lane.slope, share)};
  };
  if (detour.lanes != nullptr)
    leanTowards(*detour.lanes, detour.side * laneOffsetAhead(track.line(), *detour.lanes, car, closingInSeconds),
                detour.share);
  if (const Swerve& swerve = detour.swerve; swerve.share > 0)
    leanTowards(*swerve.lanes, swerve.offset - nodeAt(*swerve.lanes, track.line(), car.s).offset, swerve.share);
  const double speed = std::max(car.speed, 1.0);
  double target = node.runUp ? way.speed : std::min(pace_ * way.speed, std::max(detour.speedLimit, crawl));

  double steer = 0;
  if (isFree) {
    // The line's own curvature, plus a critically damped return to it over `settle` metres.
    const double settle = std::max(3.0, 0.3 * speed);
    const double wantedAngle = std::clamp(-way.aside / (2 * settle), -0.7, 0.7);
    const double curvature = way.curvature + 2 * (wantedAngle - way.angle) / settle;
    steer = curvature / sharpestCurvature(handling, speed, traction.grip);
    if (std::abs(steer) > 1)
      target = std::min(target, std::max(crawl, std::sqrt(handling.grip * traction.grip / std::abs(curvature))));
  } else {
    constexpr double returnRate = 3;
    const double push = outwardSpeed(handling, way.curvature, speed, traction.grip);
    steer = (push + way.slope * speed - returnRate * way.aside) / sidewaysSpeed(handling, speed, traction.grip);
    if (std::abs(steer) > 1 && std::abs(car.offset - node.offset) > roomAt(station) / 2)
      target = std::min(target, std::max(crawl, 0.9 * speed));
  }
  Controls controls = pedalsFor(target, car, handling, traction);
  controls.steer = std::clamp(steer, -1.0, 1.0);
  return isFree ? backOutIfStuck(car, controls) : controls;
}

Controls Autopilot::backOutIfStuck(const Car& car, const Controls& forward) {
  constexpr int patience = 4;
  stalledSteps_ = car.speed == 0 && reversingSteps_ == 0 ? stalledSteps_ + 1 : 0;
  if (stalledSteps_ > patience) reversingSteps_ = stepsPerSecond;
  if (reversingSteps_ == 0) return forward;
  --reversingSteps_;
  return {.steer = -forward.steer, .brake = car.speed > -crawl ? 1.0 : 0.0};
}

}  // namespace chicane
