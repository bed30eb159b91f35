#include "core/drive/motion/car.h"

#include "core/drive/motion/car_steps.h"
#include "core/drive/motion/solids.h"
#include "core/edit/road/road_map.h"

namespace chicane {
namespace {

constexpr double wheelRate = 5;
constexpr double wheelReturnRate = 8;
constexpr double jumpHeight = 2;
constexpr double metresPutBack = 10;
constexpr double spinSeconds = 1;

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

/// A spin takes over half of the car's speed.
void spinOn(Car& car) {
  constexpr double keptEachStep = 0.965;
  --car.spinSteps;
  car.speed *= keptEachStep;
  car.wheel = 0;
}

void meetHazards(Car& car, Vec2 from, const Track& track) {
  // A car that has stopped in the oil can drive out of it.
  constexpr double leastSpeedToSpin = 8;
  if (car.spinSteps > 0 || std::abs(car.speed) < leastSpeedToSpin) return;
  if (std::ranges::count(thingsRunOver(car, from, track), Role::hazard, &Thing::role) > 0)
    car.spinSteps = stepsIn(spinSeconds);
}

/// Takes the car up a ramp, and through the air beyond its end.
void rideRamps(Car& car, const Car& before, const Track& track) {
  constexpr double gravity = 25;
  constexpr double fastestClimb = 9;
  const double moved = glm::distance(before.position, car.position);
  const Solids solids(track, before.position, std::min(moved, metresPutBack) + carRadius);
  if (moved >= metresPutBack || (!solids.hasSlopes() && car.lift == 0)) return;
  const double road = track.line().at(car.s).z;
  const Solids::Ride ride = solids.ride(before.position, car.position, track.line().at(before.s).z + before.lift);
  const double floor = std::max(0.0, ride.support.value_or(road) - road);
  const double peak = ride.climbed ? ride.peak - road : before.lift;
  car.climb =
      ride.climbed ? std::min(fastestClimb, (peak - before.lift) / stepSeconds) : car.climb - gravity * stepSeconds;
  car.lift = ride.climbed && ride.support ? floor : std::max(floor, peak + car.climb * stepSeconds);
  if (car.lift == floor && !ride.climbed) car.climb = 0;
}

/// Where the road that was at `s` now lies. An edit that left it in place may still have replaced its row or point.
double sameRoad(double s, const Track& from, const Track& to) {
  const Station old = from.line().at(s);
  const bool hasIds = from.line().legs().empty() && to.line().legs().empty();
  const double byIds = to.line().onRoad(hasIds ? distancesByIds(from.line().ruler(), to.line().ruler())(s)
                                               : s / from.line().length() * to.line().length());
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
  return lift + 4 * jumpHeight * left * (1 - left);
}

double Car::spinAngle() const {
  return spinSteps > 0 ? 2 * pi * (1 - square(1.0 * spinSteps / stepsIn(spinSeconds))) : 0;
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
  const Car before = car;
  StepResult result{{car.s}, !runEffects(car, track)};
  if (!result.lost) {
    if (car.spinSteps > 0) {
      spinOn(car);
    } else {
      workControls(car, controls, handling, tractionOf(car, track));
    }
    result = handling.model == HandlingModel::free ? stepFree(car, track) : stepArcade(car, track);
  }
  if (result.lost) {
    result.travel.distance -= putBack(car, track, metresPutBack);
  } else {
    rideRamps(car, before, track);
    meetHazards(car, before.position, track);
  }
  return result.travel;
}

std::vector<const Thing*> thingsRunOver(const Car& car, Vec2 from, const Track& track) {
  constexpr double heightReached = 1.5;
  constexpr double margin = 15;
  if (track.things().empty()) return {};
  // Nothing lies between the two sides of a gap in the lap.
  if (glm::distance(from, car.position) > margin) from = car.position;
  const double z = track.line().at(car.s).z + car.height();
  std::vector<const Thing*> met = thingsNear(track, car.s, 2 * margin);
  std::erase_if(met, [&](const Thing* thing) {
    return std::abs(z - thing->position.z) > heightReached ||
           distanceToLine(thing->position, from, car.position) > thing->radius + carRadius;
  });
  return met;
}

bool shove(Car& car, const Track& track, Vec2 shift) {
  const CentreLine& line = track.line();
  const Station from = line.at(car.s);
  const double s = car.s + glm::dot(shift, from.forward);
  const double across = glm::dot(shift, rightOf(from.forward));
  if (!line.loops() && (s < 0 || s > line.length())) return false;
  const Station to = line.at(line.onRoad(s));
  const double offset = car.offset + across;
  const bool outward = std::abs(offset) > std::abs(car.offset);
  if (!isClearBetween(track, to, car.offset, offset + (outward ? std::copysign(cellSlack, offset) : 0))) return false;
  const Solids solids(track, car, glm::length(shift) + carRadius);
  if (solids.blockCar(car.position, to.beside(offset), from.z + car.height())) return false;
  car.offset = offset;
  moveBeside(car, from, to);
  return true;
}

Car carriedOver(const Car& car, const Track& from, const Track& to) {
  if (from.line().empty() || to.line().empty()) return carAt(to, 0);
  return carriedTo(car, from, to, sameRoad(car.s, from, to));
}

Car carriedTo(const Car& car, const Track& from, const Track& to, double s) {
  const Station now = to.line().at(s);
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
