#include "core/drive/traffic.h"

#include "core/course/kinds.h"
#include "core/course/limits.h"
#include "core/drive/motion/car_steps.h"
#include "core/geometry/traffic_lanes.h"
#include "core/track/ways.h"

namespace chicane {
namespace {

constexpr double trafficBraking = 12;

Span stretchOfTraffic(const TrafficCar& car) { return car.route->line().ruler().spanOf(car.rule->stretch); }

bool goesRound(const TrafficCar& car) {
  return car.route->line().closed() && stretchOfTraffic(car).length() >= car.route->line().length() - samePlace;
}

double laneOffsetOf(const TrafficCar& car, double s) {
  const CentreLine& line = car.route->line();
  return laneOffsetIn(line.crossSection(line.at(line.onRoad(s))), car.lane);
}

void standInLane(TrafficCar& placed, double s, double offset) {
  standAt(placed.car, placed.route->line().at(placed.route->line().onRoad(s)), offset);
  if (placed.rule->oncoming) placed.car.heading.turn(pi);
}

}  // namespace

Traffic::Traffic(const Track& track, std::span<const RoadPlace> racers) {
  for (const Track* const route : track.routes()) {
    if (route->line().empty()) continue;
    for (const TrafficRule& rule : route->course().traffic) deal(*route, rule, racers);
  }
}

void Traffic::deal(const Track& route, const TrafficRule& rule, std::span<const RoadPlace> racers) {
  const Span span = route.line().ruler().spanOf(rule.stretch);
  const int count =
      std::min(roundToInt(span.length() * rule.density / 1000), limits::trafficCars - static_cast<int>(cars_.size()));
  const std::vector<std::string> kinds = kindsOf(rule);
  const int laneCount = trafficLaneCount(route.line(), rule);
  const Lanes lanes = lanesOf(rule, laneCount, route.wholeCourse());
  for (int i = 0; i < count; ++i) {
    const int lane = lanes.first + floorToInt(noise(rule.seed, i, 0) * (lanes.last - lanes.first + 1));
    TrafficCar dealt{.route = &route,
                     .rule = &rule,
                     .kind = kinds[floorToInt(noise(rule.seed, i, 1) * static_cast<double>(kinds.size()))],
                     .lane = (lane - 0.5) / laneCount,
                     .away = true};
    enter(dealt, mix(span.from, span.to, (i + mix(0.15, 0.85, noise(rule.seed, i, 2))) / count), racers);
    cars_.push_back(std::move(dealt));
  }
}

void Traffic::enter(TrafficCar& entering, double s, std::span<const RoadPlace> racers) const {
  constexpr double fromRacers = 70;
  constexpr double fromTraffic = 3 * carLength;
  const CentreLine& line = entering.route->line();
  s = line.onRoad(s);
  const double offset = laneOffsetOf(entering, s);
  const auto isNearRacer = [&](const RoadPlace& racer) {
    const std::optional<RoadPlace> seen = seenFrom(*entering.route, racer);
    return seen && std::abs(line.distanceAlong(s, seen->s)) < fromRacers;
  };
  const auto isInTheWay = [&](const TrafficCar& other) {
    return !other.away && other.route == entering.route && std::abs(other.car.offset - offset) < 1.5 * carWidth &&
           std::abs(line.distanceAlong(s, other.car.s)) < fromTraffic;
  };
  if (std::ranges::any_of(racers, isNearRacer) || std::ranges::any_of(cars_, isInTheWay)) return;
  entering.car = {.speed = entering.rule->speed};
  standInLane(entering, s, offset);
  entering.before = entering.car;
  entering.away = false;
  entering.stepsStood = 0;
}

double Traffic::gapAhead(const TrafficCar& driven, std::span<const RoadPlace> racers) const {
  const CentreLine& line = driven.route->line();
  const double way = driven.rule->oncoming ? -1 : 1;
  double gap = infinity;
  const auto consider = [&](double s, double offset) {
    if (std::abs(offset - driven.car.offset) > carWidth + 0.2) return;
    if (const double ahead = way * line.distanceAlong(driven.car.s, s); ahead > 0) gap = std::min(gap, ahead);
  };
  for (const TrafficCar& other : cars_) {
    if (!other.away && other.route == driven.route) consider(other.car.s, other.car.offset);
  }
  for (const RoadPlace& racer : racers) {
    if (const std::optional<RoadPlace> seen = seenFrom(*driven.route, racer)) consider(seen->s, seen->offset);
  }
  return gap;
}

void Traffic::drive(TrafficCar& driven, std::span<const RoadPlace> racers) const {
  constexpr double acceleration = 5;
  constexpr double sidewaysShare = 0.2;
  constexpr double patience = 2;
  Car& car = driven.car;
  const double room = std::max(0.0, gapAhead(driven, racers) - 2 * carLength);
  const double wanted = std::min(driven.rule->speed, std::sqrt(2 * trafficBraking * room));
  car.speed = approach(car.speed, wanted, (wanted < car.speed ? 2 * trafficBraking : acceleration) * stepSeconds);
  const double s = car.s + driven.velocity() * stepSeconds;
  standInLane(driven, s, approach(car.offset, laneOffsetOf(driven, s), sidewaysShare * car.speed * stepSeconds));

  const Span span = stretchOfTraffic(driven);
  const CentreLine& line = driven.route->line();
  const double along = line.closed() ? wrapped(s - span.from, line.length()) : s - span.from;
  driven.stepsStood = car.speed < 2 ? driven.stepsStood + 1 : 0;
  const bool stoodTooLong = driven.stepsStood > patience * stepsPerSecond && driven.rule->speed >= 2;
  driven.away = stoodTooLong || (!goesRound(driven) && (along < 0 || along > span.length()));
}

void Traffic::step(std::span<const RoadPlace> racers) {
  ++steps_;
  for (TrafficCar& each : cars_) {
    each.before = each.car;
    if (!each.away) {
      drive(each, racers);
      continue;
    }
    const Span span = stretchOfTraffic(each);
    const double beginning = each.rule->oncoming ? span.to : span.from;
    enter(each, goesRound(each) ? span.length() * noise(each.rule->seed, steps_) : beginning, racers);
  }
}

std::vector<Body> Traffic::bodies() {
  std::vector<Body> all;
  for (TrafficCar& each : cars_) {
    if (!each.away) all.push_back({&each.car, each.before.position, each.route});
  }
  return all;
}

std::vector<Figure> Traffic::figures(double t) const {
  std::vector<Figure> all;
  for (const TrafficCar& each : cars_) {
    if (each.away) continue;
    all.push_back(figureOf(each.before, each.car, t, *each.route));
    all.back().kind = each.kind;
  }
  return all;
}

}  // namespace chicane
