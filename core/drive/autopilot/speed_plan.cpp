#include "core/drive/autopilot/speed_plan.h"

#include "core/drive/motion/ground.h"

namespace chicane {
namespace {

/// The share of the car's grip and brakes that is planned with; the rest is for corrections.
constexpr double plannedGrip = 0.9;
constexpr double plannedSteering = 0.8;
constexpr double plannedBraking = 0.9;
/// How far a car may be from its line.
constexpr double stray = 0.3;

/// The speed at which steering just suffices, whatever the car's top speed. `slope` is the line's across the road.
double steerableSpeed(const Handling& handling, double curvature, double grip, double slope) {
  const double bend = std::max(std::abs(curvature), 1e-12);
  if (handling.model == HandlingModel::free) return std::sqrt(plannedGrip * handling.grip * grip / bend);
  const double steering = plannedSteering * handling.sideSpeed;
  const double inCurve = std::sqrt(steering * grip / std::max(handling.push, 1e-9) / bend);
  // The curve takes (speed / inCurve)² of the steering, and moving across the road takes speed × `across`.
  const double across = std::abs(slope) / (steering * std::sqrt(grip));
  return slope == 0 ? inCurve : 2 / (across + std::sqrt(square(across) + 4 / square(inCurve)));
}

double speedAfter(double speed, double acceleration, double distance) {
  return std::sqrt(std::max(0.0, square(speed) + 2 * acceleration * distance));
}

class SpeedPlanner {
 public:
  SpeedPlanner(RacingLine& plan, const Track& track, Start start)
      : nodes_(plan.nodes),
        track_(track),
        handling_(track.course().handling),
        samples_(track.line().samples()),
        closed_(track.line().closed()),
        rollsIn_(!closed_ && start == Start::rolling),
        last_(static_cast<int>(nodes_.size()) - 1) {}

  void planOnPlainGround(std::span<const double> curvatures) {
    for (int i = 0; i <= last_; ++i) nodes_[i].speed = cornerSpeed(handling_, curvatures[i]);
    if (!closed_ && !rollsIn_) nodes_.front().speed = 0;
    // Twice round, so that the corners on each side of the start line reach across it.
    for (int round = 0; round < 2; ++round) {
      brakeInTime();
      for (int i = 0; i < last_; ++i)
        nodes_[i + 1].speed =
            std::min(nodes_[i + 1].speed, speedAfter(nodes_[i].speed, handling_.acceleration, gap(i)));
    }
  }

  void planOnSurfaces(std::span<const double> curvatures) {
    const std::vector<double> grips = gripsAlong();
    for (int i = 0; i <= last_; ++i) {
      const int step = std::min(i, last_ - 1);
      const double slope = (nodes_[step + 1].offset - nodes_[step].offset) / track_.line().sampleSpacing();
      nodes_[i].speed = steerableSpeed(handling_, curvatures[i], grips[i], slope);
    }
    for (int round = 0; round < 2; ++round) brakeInTime();
    driveThrough();
  }

  double seconds() const {
    double total = 0;
    for (int i = 0; i < last_; ++i) total += secondsOver(i);
    return total;
  }

 private:
  /// An arcade car covers the centre line's length at any offset.
  double gap(int i) const {
    return handling_.model == HandlingModel::free ? glm::distance(nodes_[i].position, nodes_[i + 1].position)
                                                  : glm::distance(samples_[i].position, samples_[i + 1].position);
  }
  double secondsOver(int i) const { return 2 * gap(i) / std::max(nodes_[i].speed + nodes_[i + 1].speed, 0.1); }

  void brakeInTime() {
    if (closed_) nodes_.front().speed = nodes_.back().speed = std::min(nodes_.front().speed, nodes_.back().speed);
    for (int i = last_ - 1; i >= 0; --i) {
      nodes_[i].speed =
          std::min(nodes_[i].speed, speedAfter(nodes_[i + 1].speed, handling_.braking * plannedBraking, gap(i)));
    }
  }

  /// The least grip close to each node.
  std::vector<double> gripsAlong() const {
    const int reach = samplesInStride(track_.line());
    std::vector<double> grips(nodes_.size(), infinity);
    for (int i = 0; i <= last_; ++i) {
      const double spread = nodes_[i].laneRoom.value_or(0) + stray;
      for (const double aside : {-spread, 0.0, spread}) {
        const double grip = track_.surfaces()[track_.surfaceAt(samples_[i], nodes_[i].offset + aside)].grip;
        for (int near = std::max(0, i - reach); near <= std::min(last_, i + reach); ++near)
          grips[near] = std::min(grips[near], grip);
      }
    }
    return grips;
  }

  bool isWellWithin(SurfaceId surface, int i) const {
    return track_.surfaceAt(samples_[i], nodes_[i].offset - stray) == surface &&
           track_.surfaceAt(samples_[i], nodes_[i].offset + stray) == surface;
  }

  /// Drives flat out within the nodes' speeds. A slow surface needs no braking: it slows the car by itself.
  void driveThrough() {
    std::vector<double> limits;
    std::vector<Footing> footings;
    for (int i = 0; i <= last_; ++i) {
      limits.push_back(nodes_[i].speed);
      footings.push_back(footingAt(track_, samples_[i], nodes_[i].offset));
    }
    double boostLeft = 0;
    double flightLeft = 0;
    nodes_.back().speed = rollsIn_ ? handling_.topSpeed : 0;
    // The third lap is a flying one.
    for (int lap = 0; lap < (closed_ ? 3 : 1); ++lap) {
      nodes_.front().speed = std::min(nodes_.back().speed, limits.front());
      for (int i = 0; i < last_; ++i) {
        const double speed = nodes_[i].speed;
        const SurfaceEffect effect =
            flightLeft > 0 ? SurfaceEffect::none : track_.surfaces()[footings[i].surface].effect;
        if (effect == SurfaceEffect::boost && isWellWithin(footings[i].surface, i)) boostLeft = boostSeconds;
        if (effect == SurfaceEffect::jump && speed >= leastSpeedToJump) flightLeft = flightSeconds;
        nodes_[i].blocked = flightLeft <= 0 && footings[i].obstacle != Obstacle::none;

        const bool feelsGround = flightLeft <= 0 && !nodes_[i].blocked;
        const Traction traction =
            tractionOn(track_, feelsGround ? footings[i].surface : SurfaceId::road, boostLeft > 0);
        const double reached =
            std::clamp(traction.topSpeed, speedAfter(speed, -overspeedBraking * handling_.braking, gap(i)),
                       speedAfter(speed, traction.acceleration, gap(i)));
        nodes_[i + 1].speed = std::min(reached, limits[i + 1]);
        boostLeft -= secondsOver(i);
        flightLeft -= secondsOver(i);
      }
    }
  }

  std::vector<RacingNode>& nodes_;
  const Track& track_;
  const Handling& handling_;
  std::span<const Station> samples_;
  bool closed_;
  bool rollsIn_;
  int last_;
};

}  // namespace

double cornerSpeed(const Handling& handling, double curvature) {
  return std::min(handling.topSpeed, steerableSpeed(handling, curvature, 1, 0));
}

void planSpeeds(RacingLine& plan, std::span<const double> curvatures, const Track& track, Start start) {
  SpeedPlanner planner(plan, track, start);
  if (hasPlainGround(track.course())) {
    planner.planOnPlainGround(curvatures);
  } else {
    planner.planOnSurfaces(curvatures);
  }
  plan.seconds = planner.seconds();
}

void slowDownForEnd(RacingLine& plan, const Track& track, double speed) {
  const double braking = track.course().handling.braking * plannedBraking;
  for (auto node = plan.nodes.rbegin(); node != plan.nodes.rend(); ++node) {
    node->speed = std::min(node->speed, speed);
    speed = speedAfter(speed, braking, track.line().sampleSpacing());
  }
}

}  // namespace chicane
