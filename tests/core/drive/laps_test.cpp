#include "core/drive/race.h"
#include "core/drive/step_clock.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

/// Moves along the road at a metre a step, which is 25 m/s.
struct Rider {
  explicit Rider(const Course& course, double from = 0) : track(course), timer(track, from), s(from) {}

  void go(int metres) {
    const double step = metres < 0 ? -1 : 1;
    for (int i = 0; i < std::abs(metres); ++i) {
      timer.record({s, step}, now += stepSeconds);
      s = track.line().onRoad(s + step);
    }
  }

  Track track;
  LapTimer timer;
  double s;
  double now = 0;
};

/// 400 m of table with checkpoints at 10 m and 390 m.
Course gatesByTheLine() {
  return tableCourse({{.count = 5}, {.count = 190, .tag = Tag::checkpoint}, {.count = 5, .tag = Tag::checkpoint}});
}

void runLaps(Race& race, int laps) {
  while (std::ssize(race.timer().laps()) < laps && race.seconds() < 600) race.step(std::nullopt);
  REQUIRE(std::ssize(race.timer().laps()) == laps);
}

}  // namespace

TEST_CASE("laps, splits and the best lap are timed", "[drive]") {
  Rider rider(gatesByTheLine());
  rider.go(200);
  CHECK(rider.timer.nextCheckpoint() == 2);
  rider.now += 1;
  rider.go(600);
  REQUIRE(rider.timer.laps().size() == 2);
  CHECK(rider.timer.laps()[0].seconds == near(17));
  CHECK(rider.timer.best()->seconds == near(16));
  CHECK(rider.timer.best()->splits.at(0) == near(0.4));
  CHECK(rider.timer.best()->splits.at(1) == near(15.6));
}

TEST_CASE("a drive from the cursor is timed from its first crossing of the line", "[drive]") {
  Rider rider(gatesByTheLine(), 200);
  rider.go(199);
  CHECK_FALSE(rider.timer.lapSeconds(rider.now));
  rider.go(401);
  REQUIRE(rider.timer.laps().size() == 1);
  CHECK(rider.timer.laps()[0].seconds == near(16));
}

TEST_CASE("crossing, reversing and crossing again is no lap", "[drive]") {
  Rider rider(GENERATE(tableCourse({{.count = 200}}), gatesByTheLine(),
                       tableCourse({{.count = 195}, {.count = 5, .tag = Tag::checkpoint}})));
  const int laps = GENERATE(0, 1);
  rider.go(400 * laps + 20);
  for (int again = 0; again < 3; ++again) {
    rider.go(-40);
    rider.go(40);
  }
  CHECK(std::ssize(rider.timer.laps()) == laps);
  CHECK_FALSE(rider.timer.missedCheckpoint());
  rider.go(380);
  CHECK(std::ssize(rider.timer.laps()) == laps + 1);
}

TEST_CASE("however a car goes back and forth, a lap takes a lap's length", "[drive]") {
  for (unsigned seed = 0; seed < 50; ++seed) {
    Dice dice(seed);
    Rider rider(gatesByTheLine());
    for (int leg = 0; leg < 30; ++leg) rider.go(dice.whole(-300, 400));
    CHECK((rider.timer.best() == nullptr || rider.timer.best()->seconds > 16 - 1e-6));
  }
}

TEST_CASE("a missed checkpoint is noticed, and the lap counts only after it", "[drive]") {
  Rider rider(gatesByTheLine());
  rider.go(300);
  rider.s = 395;
  rider.go(8);
  CHECK(rider.timer.missedCheckpoint());
  CHECK(rider.timer.laps().empty());
  SECTION("going back") {
    rider.go(-20);
    rider.go(20);
  }
  SECTION("going round again") { rider.go(400); }
  CHECK(rider.timer.laps().size() == 1);
  CHECK_FALSE(rider.timer.missedCheckpoint());
}

TEST_CASE("no gate is jumped at top speed, on the road or on the shoulder", "[drive]") {
  Course course = handled(gatesByTheLine(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.handling.topSpeed = course.handling.shoulderSpeed = GENERATE(60, 299);
  course.handling.acceleration = 500;
  const Track track(course);
  const double offset = GENERATE(0, -7.5, 7.5);
  Car car = carAt(track, 0, offset);
  LapTimer timer(track, 0);
  double covered = 0;
  for (int step = 1; covered < 5 * 400; ++step) {
    const Travel travel = stepCar(car, {.throttle = 1}, track);
    REQUIRE(travel.distance > 0);
    timer.record(travel, step * stepSeconds);
    covered += travel.distance;
  }
  CHECK(car.surface == (offset == 0 ? SurfaceId::road : SurfaceId::shoulder));
  REQUIRE(timer.laps().size() == 5);
  CHECK(timer.laps().back().seconds == near(400 / course.handling.topSpeed, 1e-6));
}

TEST_CASE("an open course finishes once, at its far end", "[drive]") {
  Race race(trackOf(handled(straight(300), GENERATE(HandlingModel::free, HandlingModel::arcade))), 0);
  while (race.player().s < 295) race.step(Controls{.throttle = 1});
  CHECK_FALSE(race.timer().finished());
  for (int step = 0; step < 50; ++step) race.step(Controls{.throttle = 1});
  CHECK(race.timer().finished());
  REQUIRE(race.timer().laps().size() == 1);
  CHECK(race.timer().laps()[0].seconds == near(298.425 / 60 + 60.0 / 14 / 2, 0.03));
  CHECK(race.player().position.y <= 300);
}

TEST_CASE("driving against the road gives the wrong-way notice, and one call puts the car back", "[drive]") {
  Course course = straight(500);
  course.road.width = 60;
  Race race(trackOf(course), 250);
  for (int step = 0; step < 10; ++step) race.step(Controls{.throttle = 1});
  CHECK_FALSE(race.wrongWay());
  while (std::abs(race.player().heading.angle()) < 3 && race.seconds() < 10)
    race.step(Controls{.steer = 1, .throttle = 0.1});
  CHECK(race.wrongWay());
  race.putBackOnRoad();
  CHECK_FALSE(race.wrongWay());
  CHECK(race.player().position.x == near(0));
}

TEST_CASE("the drawn car moves smoothly over the start line and through a crossing", "[drive]") {
  const auto track = trackOf(handled(figureEight(8), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  Race race(track, 0);
  Figure last = race.figures(0).front();
  Vec3 longest(0);
  while (race.timer().laps().size() < 2 && race.seconds() < 200) {
    race.step(std::nullopt);
    for (const double t : {0.25, 0.5, 0.75, 1.0}) {
      const Figure now = race.figures(t).front();
      longest = glm::max(longest, Vec3(glm::distance(now.position, last.position),
                                       std::abs(track->line().distanceAlong(last.s, now.s)),
                                       std::abs(now.position.z - last.position.z)));
      last = now;
    }
  }
  CHECK(race.timer().laps().size() == 2);
  CHECK(longest.x == near(0.6, 0.05));
  CHECK(longest.y == near(0.6, 0.05));
  CHECK(longest.z < 0.05);
}

TEST_CASE("a car is never drawn in a table's gap", "[drive]") {
  const Track track(road03());
  for (const double t : {0.1, 0.4, 0.6, 0.9}) {
    const Figure figure = figureOf(carAt(track, 629), carAt(track, 1), t, track);
    CHECK(track.index().nearest(figure.position).distance < 1e-6);
    CHECK((figure.position.z == 0) == (t > 0.5));
  }
}

TEST_CASE("recorded inputs replay to the same state at 30 and at 144 frames a second", "[drive]") {
  Course course = handled(rectangle(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.road.walls = true;
  Dice dice(7);
  std::vector<Controls> recording;
  while (recording.size() < 500)
    recording.insert(recording.end(), 10, {dice.whole(-1, 1) * 1.0, dice.chance(0.8) * 1.0, dice.chance(0.1) * 1.0});
  const auto replay = [&](int framesPerSecond) {
    Race race(trackOf(course), 0, 3);
    StepClock clock;
    std::size_t steps = 0;
    for (int frame = 0; frame < 20 * framesPerSecond; ++frame) {
      for (int due = clock.advance(1.0 / framesPerSecond); due > 0; --due) race.step(recording.at(steps++));
      race.figures(clock.fraction());
    }
    CHECK(steps == 500);
    return race.hash();
  };
  const std::uint64_t slow = replay(30);
  CHECK(replay(144) == slow);
  recording.back().steer = recording.back().steer == 0 ? 1 : 0;
  CHECK(replay(144) != slow);
}

TEST_CASE("the ghost replays the best lap", "[drive]") {
  const auto track = trackOf(handled(rectangle(), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  Race race(track, 0);
  runLaps(race, 1);
  std::vector<Vec3> flyingLap;
  while (race.timer().laps().size() < 2) {
    race.step(std::nullopt);
    flyingLap.push_back(race.figures(1).front().position);
  }
  for (int step = 0; step < 200; ++step) {
    race.step(Controls{.brake = 1});
    REQUIRE(race.figures(1).back().ghost);
    REQUIRE(race.figures(1).back().position == flyingLap[step]);
  }
}

TEST_CASE("a restart on an open course races the ghost of the best run", "[drive]") {
  Race race(trackOf(straight(300)), 0);
  CHECK(race.figures(1).size() == 1);
  runLaps(race, 1);
  race.restart(0);
  for (int step = 0; step < 50; ++step) race.step(Controls{});
  CHECK(race.timer().lapSeconds(race.seconds()).value() == near(2));
  CHECK(race.figures(1).back().ghost);
  CHECK(race.figures(1).back().position.y == near(14 * 2 * 2 / 2.0, 1));
}

TEST_CASE("the trail marks where the car left the road", "[drive]") {
  Race race(trackOf(straight(500)), 0);
  for (int step = 0; step < 100; ++step) race.step(Controls{.steer = 0.05, .throttle = 1});
  CHECK(race.offRoadSteps() > 0);
  CHECK(std::ranges::count(race.trail(), true, &TrailMark::offRoad) == race.offRoadSteps());
  for (const TrailMark& mark : race.trail()) CHECK(mark.offRoad == (mark.position.x > 6));
}

TEST_CASE("a race goes on while the course is edited", "[drive]") {
  Course course = handled(rectangle(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  Race race(trackOf(course), 0, 2);
  runLaps(race, 1);
  SECTION("a change of looks keeps the times") {
    course.theme = "coast";
    race.changeTrack(trackOf(course));
    CHECK(race.timer().laps().size() == 1);
  }
  SECTION("a dragged corner takes the cars with it") {
    for (int step = 0; step < 300; ++step) {
      course.route.editPoints()[1].x -= 0.3;
      course.route.editPoints()[2].y += 0.3;
      race.changeTrack(trackOf(course));
      race.step(std::nullopt);
      for (const Car& car : race.cars()) REQUIRE(race.track().index().nearest(car.position).distance < 6);
    }
    CHECK(race.timer().laps().empty());
    runLaps(race, 1);
  }
  SECTION("the road may vanish and come back") {
    race.changeTrack(trackOf(Course{}));
    race.step(std::nullopt);
    race.changeTrack(trackOf(course));
    runLaps(race, 1);
  }
}

}  // namespace chicane::test
