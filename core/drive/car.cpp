#include "core/drive/car.h"

#include "core/drive/solids.h"
#include "core/edit/road_map.h"

namespace chicane {
namespace {

constexpr double wheelRate = 5;
constexpr double wheelReturnRate = 8;
constexpr double carRadius = 0.9;
/// Half a cell, so that no wall or verge is stepped over.
constexpr double longestMove = terrainCell / 2;
/// How far a cell's corner can reach past the line that it stands for.
constexpr double cellSlack = 0.75;
constexpr double halfCellDiagonal = terrainCell * std::numbers::sqrt2 / 2;

void workControls(Car& car, const Controls& controls, const Handling& handling) {
  const double steer = std::clamp(controls.steer, -1.0, 1.0);
  const bool returning = (steer - car.wheel) * car.wheel < 0;
  car.wheel = approach(car.wheel, steer, (returning ? wheelReturnRate : wheelRate) * stepSeconds);

  const bool onShoulder = car.surface == TerrainKind::shoulder;
  const double topSpeed = onShoulder ? std::min(handling.shoulderSpeed, handling.topSpeed) : handling.topSpeed;
  const double pedal = clamp01(controls.throttle) - clamp01(controls.brake);
  const double braking = handling.braking * stepSeconds;
  if (car.speed > topSpeed) {
    car.speed = approach(car.speed, topSpeed, 1.5 * braking);
  } else if (pedal == 0) {
    car.speed = approach(car.speed, 0, handling.coasting * stepSeconds);
  } else if (pedal * car.speed < 0) {
    car.speed = approach(car.speed, 0, std::abs(pedal) * braking);
  } else {
    const double backwards = handling.model == HandlingModel::free ? -std::min(handling.reverseSpeed, topSpeed) : 0;
    car.speed =
        approach(car.speed, pedal > 0 ? topSpeed : backwards, std::abs(pedal) * handling.acceleration * stepSeconds);
  }
}

/// Keeps the car's offset and its angle to the road.
void moveBeside(Car& car, const Station& from, const Station& to) {
  car.heading.turn(to.heading - from.heading);
  car.s = to.s;
  car.position = to.beside(car.offset);
}

/// One step of free handling, made in moves shorter than a cell.
class FreeStep {
 public:
  FreeStep(Car& car, const Track& track)
      : car_(car),
        track_(track),
        line_(track.line()),
        travel_{car.s},
        solids_(track, car.position, std::abs(car.speed) * stepSeconds + carRadius) {}

  Travel run() {
    const int moves = std::max(1, ceilToInt(std::abs(car_.speed) * stepSeconds / longestMove));
    for (int i = 0; i < moves && car_.speed != 0; ++i) {
      const double distance = car_.speed * stepSeconds / moves;
      car_.heading.turn(car_.wheel * sharpestCurvature(track_.course().handling, car_.speed) * distance);
      const TerrainKind met = moveTo(car_.position + car_.heading.direction() * distance);
      if (met == TerrainKind::wall) bounce();
      if (met == TerrainKind::off) car_.speed = 0;
    }
    return travel_;
  }

 private:
  /// Moves the car there if it is drivable, and says what is there.
  TerrainKind moveTo(Vec2 place) {
    Car moved = car_;
    const Projection own = track_.index().follow(place, car_.s);
    const double advance = line_.distanceAlong(car_.s, own.s);
    moved.position = place;
    moved.s = own.s;
    moved.offset = own.offset;
    if (own.s < 0 || own.s > line_.length()) {
      if (!line_.closed()) return TerrainKind::off;
      // A table's gap has no length: the car comes out at the other end.
      moveBeside(moved, line_.at(own.s), line_.at(line_.onRoad(own.s)));
    }
    const Station station = line_.at(moved.s);
    const CrossSection section = track_.crossSection(station);
    const Hand hand = handOf(moved.offset);
    moved.surface = surfaceUnder(moved);
    // A car on its way back must not catch on the verge's jagged cells.
    if (moved.surface == TerrainKind::off && std::abs(moved.offset) < std::abs(car_.offset) &&
        own.distance < section.shoulderEdge(hand) + halfCellDiagonal)
      moved.surface = TerrainKind::shoulder;
    if (!isDrivable(moved.surface)) return moved.surface;
    if (solids_.block(car_.position, place, station.z, carRadius)) return TerrainKind::off;

    if (own.distance > section.shoulderEdge(hand) + cellSlack) {
      // It has cut across to another stretch, unless that one is a bridge's height away.
      const Projection other = track_.index().nearest(place);
      if (isBridge(line_.at(other.s), station)) return section.side(hand).walls ? TerrainKind::wall : TerrainKind::off;
      moved.s = other.s;
      moved.offset = other.offset;
      travel_ = {other.s};
    } else {
      travel_.distance += advance;
    }
    car_ = moved;
    return moved.surface;
  }

  /// At a road's end the cells stop raggedly, so they are read from a little way in.
  TerrainKind surfaceUnder(const Car& car) const {
    const double inset = std::min(cellSlack, line_.length() / 2);
    const double s = line_.loops() ? car.s : std::clamp(car.s, inset, line_.length() - inset);
    return terrainKindOf(track_.terrain().at(s == car.s ? car.position : line_.at(s).beside(car.offset)));
  }

  void bounce() {
    const Vec2 outward = rightOf(line_.at(car_.s).forward) * (car_.offset < 0 ? -1.0 : 1.0);
    Vec2 velocity = car_.heading.direction() * car_.speed;
    velocity -= outward * ((1 + track_.course().handling.bounce) * std::max(0.0, glm::dot(velocity, outward)));
    const double gear = car_.speed < 0 ? -1 : 1;
    car_.speed = gear * glm::length(velocity);
    if (std::abs(car_.speed) > 0.01) car_.heading = BinaryAngle(headingOf(velocity * gear));
    // Off the wall's jagged cells, or the car would catch on each of them.
    moveTo(car_.position - outward * longestMove);
  }

  Car& car_;
  const Track& track_;
  const CentreLine& line_;
  Travel travel_;
  Solids solids_;
};

void standAt(Car& car, const Station& station, double offset) {
  car.position = station.beside(offset);
  car.heading = BinaryAngle(station.heading);
  car.s = station.s;
  car.offset = offset;
  car.surface = std::abs(offset) <= station.width / 2 ? TerrainKind::road : TerrainKind::shoulder;
}

Travel stepArcade(Car& car, const Track& track) {
  const Handling& handling = track.course().handling;
  const CentreLine& line = track.line();
  const Station from = line.at(car.s);
  double distance = car.speed * stepSeconds;
  if (!line.closed()) distance = std::min(distance, line.length() - car.s);
  const Station to = line.at(line.onRoad(car.s + distance));

  const double push = handling.push * line.at(line.onRoad(car.s + distance / 2)).curvature * square(car.speed);
  const double wanted = car.offset + (car.wheel * sidewaysSpeed(handling, car.speed) - push) * stepSeconds;
  const CrossSection section = track.crossSection(to);
  const double edge = section.shoulderEdge(handOf(wanted));
  double offset = std::clamp(wanted, -edge, edge);
  if (offset != wanted) {
    const bool walls = section.side(handOf(wanted)).walls;
    car.speed *= walls ? mix(0.7, 1, handling.bounce) : 0;
    offset -= std::copysign(std::min(edge, walls ? 0.6 : 0.05), offset);
  }

  const Solids solids(track, car.position, distance + std::abs(offset - car.offset) + carRadius);
  const auto blocked = [&](const Station& station) {
    return solids.block(car.position, station.beside(offset), from.z, carRadius);
  };
  const bool overGap = !line.loops() && to.s < from.s;
  if (!overGap && blocked(to)) {
    // It slides along a wall beside it. With no reverse gear, the way round one ahead is sideways.
    const double steered = std::exchange(offset, car.offset);
    if (blocked(to)) {
      car.speed = 0;
      offset = steered;
      if (blocked(from)) offset = car.offset;
      standAt(car, from, offset);
      return {car.s};
    }
  }
  if (!line.closed() && to.s >= line.length()) car.speed = 0;
  standAt(car, to, offset);
  return {from.s, distance};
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

double sharpestCurvature(const Handling& handling, double speed) {
  return std::min(1 / handling.turningRadius, handling.grip / std::max(square(speed), 1e-6));
}

double sidewaysSpeed(const Handling& handling, double speed) {
  constexpr double fullSteeringFrom = 10;
  return handling.sideSpeed * std::clamp(speed / fullSteeringFrom, 0.2, 1.0);
}

Car carAt(const Track& track, double s, double offset) {
  Car car;
  standAt(car, track.line().at(track.line().onRoad(s)), offset);
  return car;
}

Travel stepCar(Car& car, const Controls& controls, const Track& track) {
  const Handling& handling = track.course().handling;
  if (track.line().empty()) return {};
  workControls(car, controls, handling);
  return handling.model == HandlingModel::free ? FreeStep(car, track).run() : stepArcade(car, track);
}

Car carriedOver(const Car& car, const Track& from, const Track& to) {
  if (from.line().empty() || to.line().empty()) return carAt(to, 0);
  const Station now = to.line().at(sameRoad(car.s, from, to));
  const double room = std::max(0.0, to.crossSection(now).shoulderEdge(handOf(car.offset)) - cellSlack);
  Car moved = car;
  moved.offset = std::clamp(car.offset, -room, room);
  moveBeside(moved, from.line().at(car.s), now);
  return moved;
}

}  // namespace chicane
