#include "core/drive/race.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

constexpr Controls flatOut{.throttle = 1};

Course straightWith(HandlingModel model, double from, double to, Zone zone) {
  Course course = handled(straight(2000), model);
  addLava(course);
  addZoneBetween(course, from, to, std::move(zone));
  return course;
}

Car rollingCar(const Track& track, double s, double speed, double offset = 0) {
  Car car = carAt(track, s, offset);
  car.speed = speed;
  return car;
}

/// The car after each step.
std::vector<Car> trip(Car car, const Track& track, double seconds, const Controls& controls = flatOut) {
  std::vector<Car> steps;
  for (int step = 0; step < roundToInt(seconds * stepsPerSecond); ++step) {
    stepCar(car, controls, track);
    steps.push_back(car);
  }
  return steps;
}

/// A car that makes for one side of the road, in either handling model.
std::vector<Car> tripToSide(const Track& track, double s, Hand hand, double seconds) {
  Car car = rollingCar(track, s, 20);
  if (track.course().handling.model == HandlingModel::arcade) return trip(car, track, seconds, {signOf(hand), 1});
  car.heading.turn(signOf(hand) * radians(30));
  return trip(car, track, seconds);
}

double farthestOut(std::span<const Car> steps, Hand hand) {
  double farthest = 0;
  for (const Car& car : steps) farthest = std::max(farthest, signOf(hand) * car.offset);
  return farthest;
}

/// The first step at which the car is farther back than before; null if there is none.
const Car* firstPutBack(const std::vector<Car>& steps) {
  const auto before = std::ranges::adjacent_find(steps, [](const Car& a, const Car& b) { return b.s < a.s - 5; });
  return before == steps.end() ? nullptr : &*(before + 1);
}

}  // namespace

TEST_CASE("a surface's speed multiplies the top speed", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  Course course = straightWith(model, 100, 2000, {.surface = "sand"});
  const Car onSand = trip(rollingCar(Track(course), 50, 60), Track(course), 4).back();
  CHECK(onSand.surface == SurfaceId::sand);
  CHECK(onSand.onRoad);
  CHECK(onSand.speed == 30);
  course.surfaces.push_back({.name = "sand", .speed = 1.5});
  CHECK(trip(rollingCar(Track(course), 50, 60), Track(course), 4).back().speed == 90);
}

TEST_CASE("a surface's grip multiplies a free car's sideways acceleration", "[drive]") {
  Course course = straightWith(HandlingModel::free, 0, 2000, {.width = 100, .surface = "ice"});
  course.handling.coasting = 0;
  const Track track(course);
  const std::vector<Car> steps = trip(rollingCar(track, 100, 26), track, 2, {.steer = 1});
  CHECK((steps[49].heading.angle() - steps[24].heading.angle()) * 26 == near(0.35 * 26, 1e-4));
}

TEST_CASE("with less grip an arcade car steers less and is pushed more", "[drive]") {
  Course course = handled(tableCourse({{.count = 100, .curve = 2}}, false), HandlingModel::arcade);
  course.handling.coasting = 0;
  course.surfaces = {{.name = "road", .grip = 0.25}};
  const Track track(course);
  CHECK(trip(rollingCar(track, 0, 30), track, 1, {}).back().offset == near(-2 * 0.3 * 30 * 30 / 100));
  const std::vector<Car> steered = trip(rollingCar(track, 0, 30), track, 2, {.steer = 1});
  CHECK(steered[49].offset - steered[24].offset == near(12.0 / 2 - 2 * 0.3 * 30 * 30 / 100));
}

TEST_CASE("a boost, however short, lifts the car past its top speed for a while", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const Track track(straightWith(model, 100, 100.3, {.surface = "boost", .across = Vec2(-2, 2)}));
  const auto fastest = [&](double offset, const Controls& controls) {
    return std::ranges::max(trip(rollingCar(track, 90, 60, offset), track, 3, controls), {}, &Car::speed).speed;
  };
  CHECK(fastest(0, flatOut) == near(84));
  CHECK(fastest(0, {}) == near(84));
  CHECK(fastest(0, {.brake = 1}) < 60);
  CHECK(fastest(3, flatOut) == 60);
  CHECK(trip(rollingCar(track, 90, 60), track, 3).back().speed == 60);
}

TEST_CASE("a car that jumps ignores the ground for a second, and is drawn in the air", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  Course course = straightWith(model, 100, 104, {.surface = "jump"});
  addZoneBetween(course, 110, 150, {.surface = GENERATE("lava", "sand", "wall", "off")});
  const Track track(course);
  const std::vector<Car> steps = trip(rollingCar(track, 90, 60), track, 2);
  CHECK(std::ranges::min(steps, {}, &Car::speed).speed == 60);
  CHECK(std::ranges::count_if(steps, &Car::isFlying) == stepsPerSecond);
  const Car highest = std::ranges::max(steps, {}, &Car::height);
  CHECK(figureOf(highest, highest, 0.5, track).position.z == near(2, 0.01));
  CHECK(steps.back().height() == 0);
}

TEST_CASE("a car that jumps short is put back far enough to try again", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  Course course = straightWith(model, 500, 504, {.surface = "jump"});
  course.road.shoulder = 0;
  addZoneBetween(course, 510, 550, {.surface = GENERATE("lava", "wall")});
  const Track track(course);
  const std::vector<Car> steps = trip(rollingCar(track, 495, 15), track, 12);
  REQUIRE(firstPutBack(steps) != nullptr);
  CHECK(firstPutBack(steps)->s < 400);
  CHECK(steps.back().s > 560);
}

TEST_CASE("a hazard puts the car back, standing and in line with the way past", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const Track track(straightWith(model, 100, 120, {.surface = "lava", .across = Vec2(-6, 1)}));
  const std::vector<Car> steps = trip(rollingCar(track, 50, 60), track, 5);
  const Car* const back = firstPutBack(steps);
  REQUIRE(back != nullptr);
  CHECK(back->speed == 0);
  CHECK(back->s == near(90, 0.3));
  CHECK(back->offset == near(2.5, 0.3));
  CHECK(steps.back().s > 130);
}

TEST_CASE("a car that is put back over the start line gains no lap and misses no gate", "[drive]") {
  Course course = handled(rectangle(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  addLava(course);
  addZoneBetween(course, 4, 8, {.surface = "lava", .across = Vec2(-6, 1)});
  Race race(trackOf(course), 0);
  bool wasBehindLine = false;
  while (race.seconds() < 4) {
    race.step(flatOut);
    wasBehindLine = wasBehindLine || race.player().position.y < 150 - 5;
  }
  CHECK(wasBehindLine);
  CHECK(race.player().s == near(60, 30));
  CHECK(race.timer().laps().empty());
  CHECK_FALSE(race.timer().missedCheckpoint());
  CHECK(race.timer().nextCheckpoint() == 1);
}

TEST_CASE("a wall on one side bounces the car, and the other side stops it", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const Track track(straightWith(model, 0, 2000, {.side = Side::right, .walls = true}));
  const auto slowest = [&](Hand hand) {
    return std::ranges::min(tripToSide(track, 100, hand, 1), {}, &Car::speed).speed;
  };
  CHECK(slowest(Hand::left) == 0);
  CHECK(slowest(Hand::right) > 10);
}

TEST_CASE("tunnels, bridges and cliffs hold the car in, even where the ground only slows it", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  Course course =
      straightWith(model, 0, 2000,
                   GENERATE(Zone{.cover = Cover::tunnel}, Zone{.cover = Cover::bridge}, Zone{.beyond = Beyond::cliff}));
  course.road.offCourse = OffCourse::slows;
  const Track track(course);
  for (const Hand hand : bothHands) {
    const std::vector<Car> steps = tripToSide(track, 100, hand, 2);
    CHECK(farthestOut(steps, hand) == near(7.7, 0.3));
    CHECK(std::ranges::min(steps, {}, &Car::speed).speed > 0);
  }
}

TEST_CASE("a car that leaves the shoulder for water or a drop is put back", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const Track track(
      straightWith(model, 0, 2000, {.side = Side::left, .beyond = GENERATE(Beyond::water, Beyond::drop)}));
  const std::vector<Car> steps = tripToSide(track, 100, Hand::left, 2);
  REQUIRE(firstPutBack(steps) != nullptr);
  CHECK(firstPutBack(steps)->offset == 0);
  CHECK(firstPutBack(tripToSide(track, 100, Hand::right, 2)) == nullptr);
}

TEST_CASE("a jump clears a bridge's rail but not a tunnel's wall", "[drive]") {
  const Cover cover = GENERATE(Cover::tunnel, Cover::bridge);
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const Track track(straightWith(model, 0, 2000, {.cover = cover, .surface = "jump", .across = Vec2(4, 6)}));
  const std::vector<Car> steps = tripToSide(track, 100, Hand::right, 2);
  CHECK((farthestOut(steps, Hand::right) > 9) == (cover == Cover::bridge));
  CHECK((firstPutBack(steps) != nullptr) == (cover == Cover::bridge));
}

TEST_CASE("off-course ground can slow the car and not stop it", "[drive]") {
  Course course = handled(straight(2000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.road.offCourse = OffCourse::slows;
  const Car car = tripToSide(Track(course), 100, Hand::right, 3).back();
  CHECK(car.offset > 15);
  CHECK(car.surface == SurfaceId::off);
  CHECK_FALSE(car.onRoad);
  CHECK(car.speed == 9);
}

TEST_CASE("a free car that crosses the infield joins the far stretch, and skips its gates", "[drive]") {
  Course course = rectangle();
  course.road.offCourse = OffCourse::slows;
  const Track track(course);
  Car car = carAt(track, 10);
  car.heading.turn(pi / 2);
  double covered = 0;
  while (car.position.x < 199 && covered < 1) covered += std::abs(stepCar(car, flatOut, track).distance);
  CHECK(covered < 1);
  CHECK(car.onRoad);
  CHECK(car.s == near(track.line().length() / 2 - 10, 0.1));
}

TEST_CASE("an area makes run-off that can be driven to its edge", "[drive]") {
  Course course = handled(straight(2000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  addAreaOver(course, {{5, 0}, {25, 2000}}, "dirt");
  const std::vector<Car> steps = tripToSide(Track(course), 100, Hand::right, 4);
  CHECK(farthestOut(steps, Hand::right) == near(24.85, 0.15));
  CHECK(steps.back().surface == SurfaceId::dirt);
  CHECK(steps.back().speed < 1);
}

TEST_CASE("a wall at an angle to the road bounces a free car by its own direction", "[drive]") {
  Course course = straight(2000);
  course.handling.bounce = 1;
  course.areas = {{.surface = "wall", .corners = {{-10, 90}, {10, 110}, {-10, 110}}}};
  const Track track(course);
  const Car car = trip(rollingCar(track, 98, 10), track, 0.4).back();
  CHECK(degrees(car.heading.angle()) == near(90, 1));
}

TEST_CASE("an arcade car stops at a wall across its way, and can steer round it", "[drive]") {
  const Track track(straightWith(HandlingModel::arcade, 100, 100.5, {.surface = "wall", .across = Vec2(-3, 3)}));
  const Car stopped = trip(rollingCar(track, 50, 60), track, 3).back();
  CHECK(stopped.s == near(99.85, 0.15));
  CHECK(trip(stopped, track, 2, {1, 1}).back().s > 101);
}

TEST_CASE("a car under a crossing feels its own road, not the one above", "[drive]") {
  Course course = handled(figureEight(6), GENERATE(HandlingModel::free, HandlingModel::arcade));
  std::vector<Projection> roads = stretchesUnder(Track(course), {0.1, 0.2});
  REQUIRE(roads.size() == 2);
  if (GENERATE(false, true)) std::swap(roads[0], roads[1]);
  addZoneBetween(course, roads[0].s - 30, roads[0].s + 30, {.surface = "wall", .walls = true});
  const Track track(course);
  for (const Car& car : trip(rollingCar(track, roads[1].s - 30, 60), track, 1)) CHECK(car.surface == SurfaceId::road);
}

TEST_CASE("a car is never started in an obstacle, nor left in one by an edit", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const auto walled = trackOf(straightWith(model, 0, 2000, {.surface = "wall", .across = Vec2(-3, 1)}));
  Race race(trackOf(handled(straight(2000), model)), 100, 3);
  race.changeTrack(walled);
  const Race started(walled, 100, 3);
  for (const auto& cars : {race.cars(), started.cars()}) {
    for (const Car& car : cars) CHECK((car.offset > 1 || car.offset < -3));
  }
}

TEST_CASE("the car's walls agree with the cross-section of random zones", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  int wallsMet = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    Course course = handled(randomZonedCourse(seed), model);
    // A car in the air would clear them.
    course.surfaces = {{.name = "jump"}};
    const Track track(course);
    const CentreLine& line = track.line();
    Dice dice(seed);
    int trespasses = 0;
    int unseenWalls = 0;
    for (int i = 0; i < 12; ++i) {
      Car car = rollingCar(track, dice.between(0, line.length() - 100), 40);
      const double side = dice.chance(0.5) ? 1 : -1;
      if (model == HandlingModel::free) car.heading.turn(side * dice.between(0.2, 1.5));
      for (int step = 0; step < 30; ++step) {
        const Car before = car;
        stepCar(car, {model == HandlingModel::free ? 0 : side, 1}, track);
        const auto isSolid = [&](double along, double across) {
          const SurfaceId surface =
              track.crossSection(line.at(line.onRoad(car.s + along))).surfaceAt(car.offset + across);
          return surface == SurfaceId::wall || surface == SurfaceId::off;
        };
        trespasses += isSolid(0, 0) ? 1 : 0;
        // Only a collision takes more speed than a slow surface does.
        if (before.speed - car.speed < 1.5 * 28 * stepSeconds + 1e-6 || car.s < before.s - 5 || car.s < 1) continue;
        bool isNear = false;
        for (int along = -12; along <= 12; ++along) {
          for (int across = -12; across <= 12; ++across) isNear = isNear || isSolid(along * 0.25, across * 0.25);
        }
        ++(isNear ? wallsMet : unseenWalls);
      }
    }
    CAPTURE(seed, model);
    CHECK(trespasses == 0);
    CHECK(unseenWalls == 0);
  }
  CHECK(wallsMet > 1000);
}

}  // namespace chicane::test
