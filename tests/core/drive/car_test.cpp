#include "core/drive/motion/car.h"

#include "core/edit/items.h"
#include "core/edit/scene/quads.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

constexpr Controls fullThrottle{.throttle = 1};

void hold(Car& car, const Controls& controls, const Track& track, double seconds) {
  for (int step = 0; step < roundToInt(seconds * stepsPerSecond); ++step) stepCar(car, controls, track);
}

Car movingCar(const Track& track, double s, double offset, double speed, double angle = 0) {
  Car car = carAt(track, s, offset);
  car.speed = speed;
  car.heading.turn(angle);
  return car;
}

}  // namespace

TEST_CASE("the car accelerates, coasts and brakes by the course's numbers", "[drive]") {
  const Track track(handled(straight(2000), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  Car car = carAt(track, 0);
  hold(car, fullThrottle, track, 2);
  CHECK(car.speed == near(28));
  // The sum of 50 steps, each made at its final speed.
  CHECK(car.position.y == near(14 * 0.04 * 0.04 * 50 * 51 / 2, 1e-6));
  hold(car, fullThrottle, track, 4);
  CHECK(car.speed == 60);
  hold(car, {}, track, 1);
  CHECK(car.speed == near(56));
  hold(car, {.brake = 1}, track, 1);
  CHECK(car.speed == near(28));
  hold(car, {.brake = 1}, track, 3);
  CHECK(car.speed == (track.course().handling.model == HandlingModel::free ? -10 : 0));
}

TEST_CASE("the article's car reaches 16 units a frame after 160 frames", "[drive]") {
  Course course = straight(2000);
  course.handling = articleHandling();
  const Track track(course);
  Car car = carAt(track, 0);
  hold(car, fullThrottle, track, 2.64);
  CHECK(car.speed < 16 * 60 * 0.1);
  hold(car, fullThrottle, track, 0.04);
  CHECK(car.speed == near(16 * 60 * 0.1));
}

TEST_CASE("a key turns the wheel by degrees, and full lock is limited by grip", "[drive]") {
  Course course = straight(2000);
  course.road.width = 100;
  course.handling.coasting = 0;
  const Track track(course);
  Car car = movingCar(track, 100, -40, 26);
  stepCar(car, {.steer = 1}, track);
  CHECK(car.wheel == near(0.2));
  hold(car, {.steer = 1}, track, 0.2);
  const double before = car.heading.angle();
  hold(car, {.steer = 1}, track, 1);
  CHECK(car.heading.angle() - before == near(26.0 / 26, 1e-6));
}

TEST_CASE("in arcade handling a curve pushes the car outward", "[drive]") {
  Course course = handled(tableCourse({{.count = 100, .curve = 2}}, false), HandlingModel::arcade);
  course.handling.coasting = 0;
  const Track track(course);
  Car car = movingCar(track, 0, 0, 30);
  hold(car, {}, track, 1);
  CHECK(car.s == near(30));
  CHECK(car.offset == near(-0.3 * 30 * 30 / 100));
}

TEST_CASE("the shoulder slows the car", "[drive]") {
  const Track track(handled(straight(2000), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  Car car = movingCar(track, 10, GENERATE(-7.0, 7.0), 60);
  hold(car, fullThrottle, track, 2);
  CHECK(car.surface == SurfaceId::shoulder);
  CHECK(car.speed == near(18));
}

TEST_CASE("off-course cells stop the car at any angle, and it can back out", "[drive]") {
  Course course = pointsCourse({{.x = 0, .y = 0}, {.x = 370, .y = 1000}}, false);
  course.road.shoulder = GENERATE(0, 2);
  const Track track(course);
  for (int angle = 2; angle < 360; angle += angle % 180 == 178 ? 4 : 2) {
    CAPTURE(angle);
    Car car = movingCar(track, 500, 0, 60, radians(angle));
    for (int step = 0; step < 500 && car.speed > 0; ++step) stepCar(car, fullThrottle, track);
    REQUIRE(car.speed == 0);
    hold(car, fullThrottle, track, 1);
    CHECK(std::abs(car.offset) == near(6 + course.road.shoulder, 0.65));
    const Vec2 stopped = car.position;
    hold(car, {.brake = 1}, track, 1);
    CHECK(glm::distance(car.position, stopped) > 6);
  }
}

TEST_CASE("no wall is passed at top speed, at any angle", "[drive]") {
  Course course = GENERATE(rectangle(), figureEight(6), randomCircuit(3));
  course.road.walls = true;
  course.handling.topSpeed = course.handling.shoulderSpeed = GENERATE(60, 300);
  const Track track(course);
  Dice dice(1);
  double farthest = 0;
  for (int angle = 0; angle < 360; ++angle) {
    Car car = movingCar(track, dice.between(0, track.line().length()), 0, course.handling.topSpeed, radians(angle));
    for (int step = 0; step < 20; ++step) {
      stepCar(car, fullThrottle, track);
      const Station station = track.line().at(car.s);
      farthest = std::max(
          farthest, glm::distance(car.position, station.position) - track.crossSection(station).widerShoulderEdge());
    }
  }
  CHECK(farthest > 0);
  CHECK(farthest < wallThickness);
}

TEST_CASE("a wall bounces the car by the road's normal, not the cells'", "[drive]") {
  const double road = radians(GENERATE(0, 17, 45, 200));
  Course course = pointsCourse({{}, {.x = 500 * std::sin(road), .y = 500 * std::cos(road)}}, false);
  course.road.walls = true;
  course.handling.coasting = 0;
  const Track track(course);
  Car car = movingCar(track, 100, 6, 15, radians(40));
  hold(car, {}, track, 0.6);
  const Vec2 velocity = rotated(car.heading.direction() * car.speed, -road);
  CHECK(velocity.y == near(15 * std::cos(radians(40)), 1e-3));
  CHECK(velocity.x == near(-0.5 * 15 * std::sin(radians(40)), 1e-3));
}

TEST_CASE("in arcade handling the car cannot leave the shoulder, and drives on from its edge", "[drive]") {
  Course course = handled(straight(2000), HandlingModel::arcade);
  course.road.walls = GENERATE(false, true);
  const Track track(course);
  Car car = movingCar(track, 10, 0, 60);
  hold(car, {.steer = 1, .throttle = 1}, track, 4);
  CHECK(car.offset == near(7.5, 0.5));
  CHECK(car.speed < 18);
  hold(car, {.steer = -1, .throttle = 1}, track, 1);
  CHECK(car.surface == SurfaceId::road);
}

TEST_CASE("a car that passes a table's gap keeps its offset, speed and angle", "[drive]") {
  Course course = handled(road03(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.handling.coasting = 0;
  const Track track(course);
  const double angle = course.handling.model == HandlingModel::free ? 0.05 : 0;
  Car car = movingCar(track, 629, 3, 50, angle);
  const Travel travel = stepCar(car, {}, track);
  CHECK(travel.distance == near(2 * std::cos(angle), 1e-4));
  CHECK(car.position.x == near(3 + 2 * std::sin(angle), 1e-4));
  CHECK(car.position.y == near(2 * std::cos(angle) - 1, 1e-4));
  CHECK(car.heading.angle() == near(angle, 1e-6));
  CHECK(car.speed == 50);
}

TEST_CASE("a car keeps to its own branch at a crossing", "[drive]") {
  const Track track(handled(figureEight(GENERATE(0, 8)), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  const std::vector<Projection> branches = stretchesUnder(track, {0.1, 0.2});
  REQUIRE(branches.size() == 2);
  for (const Projection& branch : branches) {
    Car car = movingCar(track, branch.s - 30, GENERATE(-7.0, 0.0, 5.0), 10);
    while (car.s < branch.s + 30) {
      const double before = car.s;
      stepCar(car, fullThrottle, track);
      REQUIRE(car.s - before == near(car.speed * stepSeconds, 1e-3));
    }
  }
}

TEST_CASE("a car can turn onto a road that crosses on its level, but not off a bridge", "[drive]") {
  const double bridge = GENERATE(0, 8);
  const Track track(figureEight(bridge));
  const std::vector<Projection> branches = stretchesUnder(track, {0.1, 0.2});
  Car car = movingCar(track, branches[0].s, 0, 10, pi / 2);
  hold(car, fullThrottle, track, 2);
  CHECK(car.s == near(branches[bridge == 0 ? 1 : 0].s, 60));
  CHECK((car.speed == 0) == (bridge > 0));
}

TEST_CASE("solid quads stop the car, and others do not", "[drive]") {
  Course course = handled(straight(500), GENERATE(HandlingModel::free, HandlingModel::arcade));
  const auto [bottom, top, solid, stops] = GENERATE(table<double, double, bool, bool>(
      {{0, 3, true, true}, {0.7, 1.2, true, true}, {0, 3, false, false}, {3, 6, true, false}, {0, 0.3, true, false}}));
  course.quads.edit().push_back(
      {.corners = {{{-2, 100, bottom}, {2, 100, bottom}, {2, 100, top}, {-2, 100, top}}}, .solid = solid});
  const Track track(course);
  Car car = movingCar(track, 50, 0, 60);
  hold(car, fullThrottle, track, 3);
  CHECK((car.position.y < 100) == stops);
  CHECK(car.position.y > 98.5);
}

TEST_CASE("an arcade car steers round a solid ahead, but not through one beside it", "[drive]") {
  Course course = handled(straight(500), HandlingModel::arcade);
  addQuad(course, {0, 100, 0});
  course.quads.edit()[0].solid = true;
  course.quads.edit().push_back({.corners = {{{2, 200, 0}, {2, 500, 0}, {2, 500, 3}, {2, 200, 3}}}, .solid = true});
  const Track track(course);
  Car car = movingCar(track, 90, 0, 30);
  hold(car, fullThrottle, track, 1);
  hold(car, {.steer = 1, .throttle = 1}, track, 2);
  CHECK(car.s > 100);

  car = movingCar(track, 210, 0, 30);
  hold(car, {.steer = 1, .throttle = 1}, track, 2);
  CHECK(car.offset < 2);
  CHECK(car.speed == near(58));
}

TEST_CASE("an edit carries the car along with its road", "[drive]") {
  Course course = oval();
  const Track before(course);
  const Car car = movingCar(before, 250, 4, 30, 0.1);
  course.route.editRows()[1].count += 10;
  const Track after(course);
  const Car moved = carriedOver(car, before, after);
  CHECK(moved.s == near(270, 1e-6));
  CHECK(glm::distance(moved.position, after.line().at(270).beside(4)) < 1e-6);
  CHECK(wrapAngle(moved.heading.angle() - after.line().at(270).heading) == near(0.1, 1e-6));
  CHECK(moved.speed == 30);

  course.road = {.width = 3, .shoulder = 0};
  const Track narrow(course);
  CHECK(terrainKindOf(narrow.terrain().at(carriedOver(car, before, narrow).position)) == TerrainKind::road);
}

TEST_CASE("an edit that leaves the road in place leaves the car in place", "[drive]") {
  Course course = GENERATE(oval(), rectangle());
  const Track before(course);
  const Car car = movingCar(before, 70, 4, 30);
  SECTION("more rows or points") {
    if (course.route.isTable()) quietly(splitRow(course, 0, 10));
    if (course.route.isPoints()) quietly(insertPoint(course, 1, {0, 180}));
  }
  SECTION("another start") { must(moveStart(course, 220)); }
  const Car moved = carriedOver(car, before, Track(course));
  CHECK(glm::distance(moved.position, car.position) < 0.01);
  CHECK(moved.heading.angle() == near(0, 1e-4));
}

}  // namespace chicane::test
