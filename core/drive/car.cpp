#include "core/drive/car.h"

#include "core/drive/car_steps.h"
#include "core/edit/road_map.h"

namespace chicane {
namespace {

constexpr double wheelRate = 5;
constexpr double wheelReturnRate = 8;
constexpr double jumpHeight = 2;
constexpr double metresPutBack = 10;

int stepsIn(double seconds) { return roundToInt(seconds * stepsPerSecond); }

void workControls(Car& car, const Controls& controls, const Handling& handling, const Traction& traction) {
  const double steer = std::clamp(controls.steer, -1.0, 1.0);
  const bool returning = (steer - car.wheel) * car.wheel < 0;
  car.wheel = approach(car.wheel, steer, (returning ? wheelReturnRate : wheelRate) * stepSeconds);

  const double topSpeed = traction.topSpeed;
  double pedal = clamp01(controls.throttle) - clamp01(controls.brake);
  if (pedal == 0 && car.isBoosted()) pedal = 1;
  const double braking = handling.braking * stepSeconds;
  if (car.speed > topSpeed) {
    car.speed = approach(car.speed, topSpeed, overspeedBraking * braking);
  } else if (pedal == 0) {
    car.speed = approach(car.speed, 0, handling.coasting * stepSeconds);
  } else if (pedal * car.speed < 0) {
    car.speed = approach(car.speed, 0, std::abs(pedal) * braking);
  } else {
    const double backwards = handling.model == HandlingModel::free ? -std::min(handling.reverseSpeed, topSpeed) : 0;
    car.speed = approach(car.speed, pedal > 0 ? topSpeed : backwards,
                         std::abs(pedal) * (pedal > 0 ? traction.acceleration : handling.acceleration) * stepSeconds);
  }
}

/// Counts down a boost and a jump. False if the car has come down where it cannot drive.
bool runEffects(Car& car, const Track& track) {
  if (car.isBoosted()) --car.boostSteps;
  if (!car.isFlying() || --car.flightSteps > 0) return true;
  const Footing footing = footingAt(track, track.line().at(car.s), car.offset);
  touchGround(car, footing, track);
  return footing.obstacle == Obstacle::none;
}

/// Where the road that was at `s` now lies. An edit that left it in place may still have replaced its row or point.
double sameRoad(double s, const Track& from, const Track& to) {
  const Station old = from.line().at(s);
  const double byIds = to.line().onRoad(distancesByIds(from.line().ruler(), to.line().ruler())(s));
  for (const double guess : {byIds, to.index().nearest(old.position).s}) {
    const Station found = to.line().at(to.line().onRoad(to.index().follow(old.position, guess).s));
    if (glm::distance(found.position, old.position) < 0.01 && std::abs(cross(found.forward, old.forward)) < 0.01)
      return found.s;
  }
  return byIds;
}

}  // namespace

double Car::height() const {
  const double left = 1.0 * flightSteps / stepsIn(flightSeconds);
  return 4 * jumpHeight * left * (1 - left);
}

double sharpestCurvature(const Handling& handling, double speed, double grip) {
  return std::min(1 / handling.turningRadius, handling.grip * grip / std::max(square(speed), 1e-6));
}

// Steering and push each take the root of the grip, so that the speed in a curve changes as it does in free handling.

double sidewaysSpeed(const Handling& handling, double speed, double grip) {
  constexpr double fullSteeringFrom = 10;
  return handling.sideSpeed * std::clamp(speed / fullSteeringFrom, 0.2, 1.0) * std::sqrt(grip);
}

double outwardSpeed(const Handling& handling, double curvature, double speed, double grip) {
  return handling.push * curvature * square(speed) / std::sqrt(grip);
}

Traction tractionOf(const Car& car, const Track& track) {
  return tractionOn(track, car.isFlying() ? SurfaceId::road : car.surface, car.isBoosted());
}

void standAt(Car& car, const Station& station, double offset) {
  car.position = station.beside(offset);
  car.heading = BinaryAngle(station.heading);
  car.s = station.s;
  car.offset = offset;
}

void moveBeside(Car& car, const Station& from, const Station& to) {
  car.heading.turn(to.heading - from.heading);
  car.s = to.s;
  car.position = to.beside(car.offset);
}

Obstacle obstacleFor(const Car& car, const Footing& footing) {
  return car.isFlying() && footing.obstacle != Obstacle::rock ? Obstacle::none : footing.obstacle;
}

void touchGround(Car& car, const Footing& footing, const Track& track) {
  car.surface = footing.surface;
  if (car.isFlying()) return;
  car.onRoad = footing.onRoad;
  const SurfaceEffect effect = track.surfaces()[footing.surface].effect;
  if (effect == SurfaceEffect::boost && car.speed > 0) car.boostSteps = stepsIn(boostSeconds);
  if (effect == SurfaceEffect::jump && std::abs(car.speed) >= leastSpeedToJump)
    car.flightSteps = stepsIn(flightSeconds);
}

Car carAt(const Track& track, double s, double offset) {
  const Station station = track.line().at(track.line().onRoad(s));
  Car car;
  standAt(car, station, offset);
  touchGround(car, footingAt(track, station, offset), track);
  return car;
}

Car carOnClearGround(const Track& track, double s, double offset) {
  if (hasPlainGround(track.course())) return carAt(track, s, offset);
  constexpr double roomAhead = 10;
  for (const double distance : {s + roomAhead, s})
    offset = clearOffset(track, track.line().at(track.line().onRoad(distance)), offset).value_or(offset);
  return carAt(track, s, offset);
}

double putBack(Car& car, const Track& track, double metres) {
  constexpr double searchStep = 2;
  const CentreLine& line = track.line();
  const double s = car.s;
  if (hasPlainGround(track.course())) {
    car = carAt(track, s);
    return 0;
  }
  // In line with the way past whatever the car has met.
  const std::optional<double> wayPast = clearOffset(track, line.at(s), 0);
  const double farthest = line.closed() ? line.length() / 2 : s;
  const double least = std::min(wayPast ? metres : runUpLength(track.course().handling), farthest);
  for (int step = 0; least + step * searchStep <= farthest; ++step) {
    const double back = least + step * searchStep;
    if (const std::optional<double> offset = clearOffset(track, line.at(line.onRoad(s - back)), wayPast.value_or(0))) {
      car = carAt(track, s - back, *offset);
      return back;
    }
  }
  car = carOnClearGround(track, s);
  return 0;
}

Travel stepCar(Car& car, const Controls& controls, const Track& track) {
  const Handling& handling = track.course().handling;
  if (track.line().empty()) return {};
  StepResult result{{car.s}, !runEffects(car, track)};
  if (!result.lost) {
    workControls(car, controls, handling, tractionOf(car, track));
    result = handling.model == HandlingModel::free ? stepFree(car, track) : stepArcade(car, track);
  }
  if (result.lost) result.travel.distance -= putBack(car, track, metresPutBack);
  return result.travel;
}

Car carriedOver(const Car& car, const Track& from, const Track& to) {
  if (from.line().empty() || to.line().empty()) return carAt(to, 0);
  const Station now = to.line().at(sameRoad(car.s, from, to));
  const double room = std::max(0.0, to.crossSection(now).shoulderEdge(handOf(car.offset)) - cellSlack);
  Car moved = car;
  moved.offset = std::clamp(car.offset, -room, room);
  if (hasPlainGround(to.course())) {
    // The terrain's cells know nothing of flight.
    moved.flightSteps = 0;
  } else if (isClearBetween(to, now, car.offset, moved.offset)) {
    moved.offset = car.offset;
  } else {
    moved.offset = clearOffset(to, now, moved.offset).value_or(moved.offset);
  }
  moveBeside(moved, from.line().at(car.s), now);
  moved.surface = to.surfaceAt(now, moved.offset);
  return moved;
}

}  // namespace chicane
