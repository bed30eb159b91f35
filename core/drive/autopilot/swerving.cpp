#include "core/drive/autopilot/swerving.h"

#include "core/track/ways.h"

namespace chicane {
namespace {

/// From centre to centre, across the road.
constexpr double safeBerth = 2.6;

struct Threat {
  double ahead = 0;
  double offset = 0;
  double velocity = 0;
  /// Until the two cars draw level.
  double seconds = 0;
};

std::vector<Threat> threatsTo(const Car& car, const Track& way, const Traffic& traffic) {
  constexpr double secondsLookedAhead = 3;
  std::vector<Threat> threats;
  for (const TrafficCar& other : traffic.cars()) {
    const std::optional<RoadPlace> seen =
        other.away ? std::nullopt : seenFrom(way, {other.car.s, other.car.offset, other.route->routeId()});
    if (!seen) continue;
    const double ahead = way.line().distanceAlong(car.s, seen->s);
    const double closing = std::max(car.speed - other.velocity(), 5.0);
    const double seconds = std::max(0.0, ahead - 1.5 * carLength) / closing;
    if (ahead > -1.5 * carLength && seconds < secondsLookedAhead)
      threats.push_back({ahead, seen->offset, other.velocity(), seconds});
  }
  return threats;
}

double dangerAt(double offset, const Car& car, std::span<const Threat> threats) {
  constexpr double secondsToCross = 1.2;
  double danger = 0;
  for (const Threat& threat : threats) {
    const bool crossesItsPath = threat.seconds < secondsToCross &&
                                (threat.offset - car.offset) * (threat.offset - offset) < 0 &&
                                std::abs(threat.offset - car.offset) > carWidth / 2;
    const double overlap =
        crossesItsPath ? 1 : clamp01((safeBerth - std::abs(offset - threat.offset)) / (safeBerth - carWidth));
    danger += overlap * (threat.velocity < 0 ? 20 : 10) / (threat.seconds + 0.3);
  }
  return danger;
}

double safestOffset(const Car& car, const Track& way, std::span<const Threat> threats, const Detour& detour) {
  constexpr double step = 0.5;
  const CentreLine& line = way.line();
  const RacingNode& middle = nodeAt(*detour.swerve.lanes, line, line.onRoad(car.s + car.speed / 2));
  const double wholeRoad = std::min(roomAt(line.at(car.s)), roomAt(line.at(line.onRoad(car.s + car.speed))));
  // Where something narrows the lanes, only they are known to be clear.
  const bool narrowed = laneOffsetAhead(line, *detour.swerve.lanes, car, 1.5) < laneOffsetAt(line.at(car.s)) - 0.1 ||
                        std::abs(middle.offset) > step;
  const double room = narrowed ? laneOffsetAhead(line, *detour.swerve.lanes, car, 1.5) : wholeRoad;
  double best = middle.offset;
  double least = infinity;
  for (int i = -ceilToInt(room / step); i <= ceilToInt(room / step); ++i) {
    const double offset = middle.offset + std::clamp(i * step, -room, room);
    const double cost = dangerAt(offset, car, threats) + 0.2 * std::abs(offset - detour.swerve.offset);
    if (cost >= least) continue;
    least = cost;
    best = offset;
  }
  return best;
}

}  // namespace

void swerveRound(const Traffic& traffic, const Car& car, const Track& way, const RacingLine& plan, Detour& detour) {
  constexpr double sidewaysSpeed = 5;
  constexpr double secondsToReturn = 1.5;
  const std::vector<Threat> threats = threatsTo(car, way, traffic);
  Swerve& swerve = detour.swerve;
  const auto isOnItsLine = [&](const Threat& threat) {
    const double planned = nodeAt(plan, way.line(), way.line().onRoad(car.s + car.speed * threat.seconds)).offset;
    return threat.offset > std::min(planned, car.offset) - safeBerth &&
           threat.offset < std::max(planned, car.offset) + safeBerth;
  };
  if (std::ranges::any_of(threats, isOnItsLine)) {
    if (swerve.share < 1) swerve.offset = car.offset;
    swerve.share = 1;
    swerve.offset = approach(swerve.offset, safestOffset(car, way, threats, detour), sidewaysSpeed * stepSeconds);
  } else {
    swerve.share = approach(swerve.share, 0, stepSeconds / secondsToReturn);
  }

  const double deceleration = 0.7 * way.course().handling.braking;
  for (const Threat& threat : threats) {
    if (threat.ahead <= 0 || std::abs(threat.offset - car.offset) > carWidth + 0.2) continue;
    const double gap = std::max(0.0, (threat.velocity < 0 ? 0.6 : 1) * threat.ahead - 1.5 * carLength);
    detour.speedLimit =
        std::min(detour.speedLimit, std::sqrt(square(std::max(threat.velocity, 0.0)) + 2 * deceleration * gap));
  }
}

}  // namespace chicane
