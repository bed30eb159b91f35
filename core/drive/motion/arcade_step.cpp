#include "core/drive/motion/car_steps.h"
#include "core/drive/motion/solids.h"

namespace chicane {
namespace {

/// How far a wall throws the car back, and how far from the verge it stands.
constexpr double wallRebound = 0.6;
constexpr double vergeRebound = 0.05;
/// On open ground the car goes no farther than this beyond the widest shoulder, so that the road stays in sight.
constexpr double farthestOffCourse = 30;

/// How far along the road one step takes the car, and to which offset.
struct Slide {
  double distance = 0;
  double offset = 0;
  bool lost = false;
};

void loseSpeedTo(Obstacle obstacle, Car& car, const Handling& handling) {
  car.speed *= obstacle == Obstacle::verge ? 0 : mix(0.7, 1, handling.bounce);
}

/// On plain ground, only the two edges are in the way.
Slide slideBetweenEdges(Car& car, const Track& track, const Station& to, Slide wanted) {
  const CrossSection section = track.crossSection(to);
  const Hand hand = handOf(wanted.offset);
  const double edge = section.shoulderEdge(hand);
  if (std::abs(wanted.offset) <= edge) return wanted;
  const bool walls = section.side(hand).walls;
  loseSpeedTo(walls ? Obstacle::wall : Obstacle::verge, car, track.course().handling);
  return {wanted.distance, signOf(hand) * (edge - std::min(edge, walls ? wallRebound : vergeRebound))};
}

/// Makes the step in short moves, so that the car feels every surface and passes through nothing.
Slide slideOverGround(Car& car, const Track& track, Slide wanted) {
  const CentreLine& line = track.line();
  const auto stationAfter = [&](double distance) { return line.at(line.onRoad(car.s + distance)); };
  const auto isClear = [&](const Station& station, double offset) {
    return obstacleFor(car, footingAt(track, station, offset)) == Obstacle::none;
  };
  const double shift = wanted.offset - car.offset;
  const int moves = std::max(1, ceilToInt(std::max(wanted.distance, std::abs(shift)) / longestMove));
  Slide done{0, car.offset};
  bool hasHit = false;
  for (int i = 1; i <= moves; ++i) {
    const Slide next{wanted.distance * i / moves, done.offset + (hasHit ? 0 : shift / moves)};
    const Station station = stationAfter(next.distance);
    const Footing footing = footingAt(track, station, next.offset);
    const Obstacle met = obstacleFor(car, footing);
    if (met == Obstacle::hazard) return {next.distance, next.offset, true};
    if (met == Obstacle::none) {
      touchGround(car, footing, track);
      done = next;
      continue;
    }

    const double inward = -signOf(handOf(done.offset)) * 2 * longestMove;
    const std::array ways{done.offset, done.offset + inward, done.offset - inward};
    const auto past = std::ranges::find_if(ways, [&](double offset) {
      // Sideways first, so that it does not hop over a thin wall.
      return isClear(station, offset) && isClear(stationAfter(done.distance), (offset + done.offset) / 2);
    });
    if (past == ways.end()) {
      // Head on. With no reverse gear, the way round is sideways.
      car.speed = 0;
      if (isClear(stationAfter(done.distance), next.offset)) done.offset = next.offset;
      return done;
    }
    if (!std::exchange(hasHit, true)) loseSpeedTo(met, car, track.course().handling);
    const double rebound = std::copysign(met == Obstacle::verge ? vergeRebound : wallRebound, *past - next.offset);
    done = {next.distance, isClear(station, *past + rebound) ? *past + rebound : *past};
    if (car.speed == 0) break;
  }
  return done;
}

}  // namespace

StepResult stepArcade(Car& car, const Track& track) {
  const Handling& handling = track.course().handling;
  const CentreLine& line = track.line();
  const Station from = line.at(car.s);
  double distance = car.speed * stepSeconds;
  if (!line.closed()) distance = std::min(distance, line.length() - car.s);
  Station to = line.at(line.onRoad(car.s + distance));

  const double grip = tractionOf(car, track).grip;
  const double push = outwardSpeed(handling, line.at(line.onRoad(car.s + distance / 2)).curvature, car.speed, grip);
  Slide slide{distance, car.offset + (car.wheel * sidewaysSpeed(handling, car.speed, grip) - push) * stepSeconds};
  if (hasPlainGround(track.course())) {
    slide = slideBetweenEdges(car, track, to, slide);
  } else {
    const double farthest = std::max(std::abs(car.offset), track.reach() + farthestOffCourse);
    slide.offset = std::clamp(slide.offset, -farthest, farthest);
    slide = slideOverGround(car, track, slide);
    to = line.at(line.onRoad(car.s + slide.distance));
  }

  const auto arrive = [&](const Station& station) {
    standAt(car, station, slide.offset);
    touchGround(car, footingAt(track, station, slide.offset), track);
  };
  const Solids solids(track, car, slide.distance + std::abs(slide.offset - car.offset) + carRadius);
  const auto blocked = [&](const Station& station) {
    return solids.blockCar(car.position, station.beside(slide.offset), from.z + car.height());
  };
  const bool overGap = !line.loops() && to.s < from.s;
  if (!overGap && blocked(to)) {
    // It slides along a wall beside it. With no reverse gear, the way round one ahead is sideways.
    const double steered = std::exchange(slide.offset, car.offset);
    if (blocked(to)) {
      car.speed = 0;
      slide.offset = steered;
      if (blocked(from)) slide.offset = car.offset;
      arrive(from);
      return {{car.s}};
    }
  }
  if (!line.closed() && to.s >= line.length()) car.speed = 0;
  arrive(to);
  return {{from.s, slide.distance}, slide.lost};
}

}  // namespace chicane
