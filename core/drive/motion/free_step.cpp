#include "core/drive/motion/car_steps.h"
#include "core/drive/motion/solids.h"

namespace chicane {
namespace {

constexpr double halfCellDiagonal = terrainCell * std::numbers::sqrt2 / 2;

bool bounces(Obstacle obstacle) { return obstacle == Obstacle::wall || obstacle == Obstacle::rock; }

/// Where a move would take the car.
struct Arrival {
  Car car;
  Footing footing;
  /// It has cut across to another stretch.
  bool cutAcross = false;
  /// Along its own stretch.
  double advance = 0;
};

/// One step of free handling, made in moves shorter than a cell.
class FreeStep {
 public:
  FreeStep(Car& car, const Track& track)
      : car_(car),
        track_(track),
        line_(track.line()),
        plain_(hasPlainGround(track.course())),
        start_(car.position),
        travel_{car.s},
        solids_(track, car, std::abs(car.speed) * stepSeconds + carRadius) {}

  StepResult run() {
    const int moves = std::max(1, ceilToInt(std::abs(car_.speed) * stepSeconds / longestMove));
    const double grip = tractionOf(car_, track_).grip;
    for (int i = 0; i < moves && car_.speed != 0; ++i) {
      const double distance = car_.speed * stepSeconds / moves;
      car_.heading.turn(car_.wheel * sharpestCurvature(track_.course().handling, car_.speed, grip) * distance);
      const Obstacle met = moveTo(car_.position + car_.heading.direction() * distance);
      if (met == Obstacle::hazard) return {travel_, true};
      if (bounces(met)) bounce();
      if (met == Obstacle::verge) car_.speed = 0;
    }
    return {travel_};
  }

 private:
  /// Says what is there, and moves the car there unless that holds it back.
  Obstacle moveTo(Vec2 place) {
    const std::optional<Arrival> arrival = arrivalAt(place);
    if (!arrival) return Obstacle::verge;
    const Obstacle met = obstacleFor(car_, arrival->footing);
    if (met != Obstacle::none && met != Obstacle::hazard) return met;
    if (arrival->cutAcross) {
      travel_ = {arrival->car.s};
    } else {
      travel_.distance += arrival->advance;
    }
    car_ = arrival->car;
    touchGround(car_, arrival->footing, track_);
    return met;
  }

  /// Nothing past the end of an open road, or where a solid quad is in the way.
  std::optional<Arrival> arrivalAt(Vec2 place) const {
    Car moved = car_;
    const Projection own = track_.index().follow(place, car_.s);
    moved.position = place;
    moved.s = own.s;
    moved.offset = own.offset;
    if (own.s < 0 || own.s > line_.length()) {
      if (!line_.closed()) return std::nullopt;
      // A table's gap has no length: the car comes out at the other end.
      moveBeside(moved, line_.at(own.s), line_.at(line_.onRoad(own.s)));
    }
    const Station station = line_.at(moved.s);
    Arrival arrival = plain_ ? byCells(moved, station, own.distance) : byCrossSection(moved, station);
    arrival.advance = line_.distanceAlong(car_.s, own.s);
    const bool isClear = obstacleFor(car_, arrival.footing) == Obstacle::none;
    const double z = solids_.hasSlopes() ? solids_.ride(start_, car_.position, station.z + car_.height()).peak
                                         : station.z + car_.height();
    if (isClear && solids_.blockCar(car_.position, place, z)) return std::nullopt;
    return arrival;
  }

  Arrival byCells(Car moved, const Station& station, double distance) const {
    const CrossSection section = track_.crossSection(station);
    const Hand hand = handOf(moved.offset);
    TerrainKind kind = cellUnder(moved);
    // A car on its way back must not catch on the verge's jagged cells.
    if (kind == TerrainKind::off && std::abs(moved.offset) < std::abs(car_.offset) &&
        distance < section.shoulderEdge(hand) + halfCellDiagonal)
      kind = TerrainKind::shoulder;
    const bool cutAcross = isDrivable(kind) && distance > section.shoulderEdge(hand) + cellSlack;
    if (cutAcross) {
      const Projection other = track_.index().nearest(moved.position);
      if (isBridge(line_.at(other.s), station)) kind = section.side(hand).walls ? TerrainKind::wall : TerrainKind::off;
      moved.s = other.s;
      moved.offset = other.offset;
    }
    Footing footing{static_cast<SurfaceId>(kind), Obstacle::none, kind == TerrainKind::road};
    if (!isDrivable(kind)) footing.obstacle = kind == TerrainKind::wall ? Obstacle::wall : Obstacle::verge;
    return {moved, footing, cutAcross};
  }

  /// At a road's end the cells stop raggedly, so they are read from a little way in.
  TerrainKind cellUnder(const Car& car) const {
    const double inset = std::min(cellSlack, line_.length() / 2);
    const double s = line_.loops() ? car.s : std::clamp(car.s, inset, line_.length() - inset);
    return terrainKindOf(track_.terrain().at(s == car.s ? car.position : line_.at(s).beside(car.offset)));
  }

  /// A cell holds one surface, but two stretches that cross may each have their own. So this reads no cells.
  Arrival byCrossSection(const Car& moved, const Station& station) const {
    Arrival own{moved, footingAt(track_, station, moved.offset)};
    const double beyond = track_.crossSection(station).beyondShoulder(moved.offset);
    if (beyond <= 0) return own;

    bool meetsEmbankment = false;
    for (const Projection& other : stretchesUnder(track_, moved.position)) {
      const Station there = line_.at(other.s);
      if (!areOnTwoLevels(track_, there, station)) return besideOther(moved, there, other.offset);
      meetsEmbankment = meetsEmbankment || track_.crossSection(there).cover == Cover::none;
    }
    if (obstacleFor(car_, own.footing) != Obstacle::none) return own;

    // On open ground the car belongs to the nearest stretch that it could drive up or down to.
    constexpr double steepestGround = 0.4;
    constexpr double clearlyNearer = 0.25;
    const Projection other = track_.index().nearest(moved.position, std::abs(moved.offset) - clearlyNearer);
    if (other.distance == infinity) return own;
    const Station there = line_.at(other.s);
    const double ground = beyond + track_.crossSection(there).beyondShoulder(other.offset);
    if (!areOnTwoLevels(track_, there, station) ||
        (isBridge(there, station) && std::abs(there.z - station.z) < steepestGround * ground))
      return besideOther(moved, there, other.offset);
    if (meetsEmbankment) own.footing.obstacle = Obstacle::verge;
    return own;
  }

  Arrival besideOther(Car moved, const Station& station, double offset) const {
    moved.s = station.s;
    moved.offset = offset;
    return {moved, footingAt(track_, station, offset), true};
  }

  /// Points into the wall that the car has met.
  Vec2 wallNormal() const {
    if (plain_) return rightOf(line_.at(car_.s).forward) * (car_.offset < 0 ? -1.0 : 1.0);
    // A wall may lie at any angle to the road. It cuts a small circle round the car twice, and faces half way between.
    const Vec2 ahead = car_.heading.direction() * std::copysign(2 * longestMove, car_.speed);
    const auto cutAt = [&](double clear) {
      constexpr int halvings = 10;
      double blocked = 0;
      for (int i = 0; i < halvings; ++i) {
        const double angle = (blocked + clear) / 2;
        const std::optional<Arrival> there = arrivalAt(car_.position + rotated(ahead, angle));
        (there && bounces(obstacleFor(car_, there->footing)) ? blocked : clear) = angle;
      }
      return clear;
    };
    return glm::normalize(rotated(ahead, (cutAt(pi) + cutAt(-pi)) / 2));
  }

  void bounce() {
    const Vec2 outward = wallNormal();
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
  bool plain_;
  Vec2 start_;
  Travel travel_;
  Solids solids_;
};

}  // namespace

StepResult stepFree(Car& car, const Track& track) { return FreeStep(car, track).run(); }

}  // namespace chicane
