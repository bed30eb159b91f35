#include "core/drive/drive_laps.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// The autopilot's car at each step of an open course, which it must finish within 2 % of the estimate.
std::vector<Car> autopilotRun(const Course& course) {
  const auto track = trackOf(course);
  const auto plan = std::make_shared<const RacingLine>(planRacingLine(*track));
  Race race(track, 0);
  race.setPlan(plan);
  std::vector<Car> steps;
  while (!race.timer().finished() && race.seconds() < 2 * plan->seconds) {
    race.step(std::nullopt);
    steps.push_back(race.player());
  }
  CAPTURE(course.handling.model, race.player().s);
  CHECK(race.seconds() / plan->seconds == near(1, 0.02));
  return steps;
}

bool touches(const std::vector<Car>& steps, SurfaceId surface) {
  return std::ranges::count(steps, surface, &Car::surface) > 0;
}

Course lavaStraight(HandlingModel model) {
  Course course = handled(straight(1000), model);
  addLava(course);
  return course;
}

/// From a standing start at 14 m/s² up to 60 m/s.
constexpr double plainSeconds = 1000.0 / 60 + 60.0 / 14 / 2;

}  // namespace

TEST_CASE("the autopilot laps random zones within 5 % of the estimate", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  for (unsigned seed = 0; seed < 200; ++seed) {
    const auto track = trackOf(handled(randomZonedCourse(seed), model));
    const RacingLine plan = planRacingLine(*track);
    const DriveReport report = driveLaps(track, plan, 2);
    CAPTURE(model, seed, report.end.s);
    REQUIRE(report.finished);
    CHECK(report.lapSeconds.back() / plan.seconds == near(1, 0.05));
    CHECK(report.offRoadSteps == 0);
  }
}

TEST_CASE("the estimate on a surface is the time that geometry gives", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  Course sandy = handled(straight(1000), model);
  addZoneBetween(sandy, 0, 1000, {.surface = "sand"});
  CHECK(planRacingLine(Track(sandy)).seconds == near(1000.0 / 30 + 30.0 / 14 / 2, 0.01));

  Course circle = handled(tableCourse({{.count = 100, .curve = 2 * pi}}), model);
  const double dry = planCentreLine(Track(circle)).seconds;
  addZoneBetween(circle, 0, 200, {.surface = "ice"});
  CHECK(planCentreLine(Track(circle)).seconds == near(dry / std::sqrt(0.35), 0.01));
}

TEST_CASE("a zone that changes only the look leaves the estimate as it was", "[drive]") {
  Course course = handled(randomCircuit(4), GENERATE(HandlingModel::free, HandlingModel::arcade));
  const double before = planRacingLine(Track(course)).seconds;
  addZoneBetween(course, 100, 300, {.lanes = 2, .kerbs = false});
  CHECK(planRacingLine(Track(course)).seconds == near(before, 0.01));
}

TEST_CASE("the autopilot swerves round patches and areas, and loses no time", "[drive]") {
  Course course = lavaStraight(GENERATE(HandlingModel::free, HandlingModel::arcade));
  const std::string surface = GENERATE("lava", "wall", "off", "sand", "ice");
  addZoneBetween(course, 300, 340, {.surface = surface, .across = Vec2(-6, 1)});
  addAreaOver(course, {{-1, 500}, {20, 501}}, surface);
  addZoneBetween(course, 700, 700.5, {.surface = surface, .across = Vec2(-2, 2)});
  const std::vector<Car> steps = autopilotRun(course);
  CAPTURE(surface);
  CHECK(std::ranges::all_of(steps, [](const Car& car) { return car.surface == SurfaceId::road; }));
  CHECK(static_cast<double>(steps.size()) * stepSeconds == near(plainSeconds, 0.1));
}

TEST_CASE("the autopilot goes out of its way for a boost", "[drive]") {
  Course course = lavaStraight(GENERATE(HandlingModel::free, HandlingModel::arcade));
  addZoneBetween(course, 400, 408, {.surface = "boost", .across = Vec2(2, 5)});
  const std::vector<Car> steps = autopilotRun(course);
  CHECK(touches(steps, SurfaceId::boost));
  CHECK(static_cast<double>(steps.size()) * stepSeconds < plainSeconds - 0.4);
}

TEST_CASE("the autopilot takes the run-off where the road is closed", "[drive]") {
  Course course = lavaStraight(GENERATE(HandlingModel::free, HandlingModel::arcade));
  addAreaOver(course, {{6, 300}, {14, 500}}, "dirt");
  addAreaOver(course, {{-10, 390}, {7, 410}}, "lava");
  CHECK(touches(autopilotRun(course), SurfaceId::dirt));
}

TEST_CASE("the autopilot and the slowest rival make a jump that is the only way on", "[drive]") {
  Course course = lavaStraight(GENERATE(HandlingModel::free, HandlingModel::arcade));
  addZoneBetween(course, 500, 504, {.surface = "jump", .across = Vec2(1, 5)});
  addZoneBetween(course, 510, 552, {.surface = "lava", .shoulderSurface = "lava"});
  CHECK(touches(autopilotRun(course), SurfaceId::jump));
  Race race(trackOf(course), 0, maxRivals);
  while (race.seconds() < 25) race.step(std::nullopt);
  for (const Car& car : race.cars()) CHECK(car.s > 800);
}

TEST_CASE("the autopilot starts on its line's side of a wall down the middle", "[drive]") {
  Course course = handled(oval(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  addZoneBetween(course, 0, 400, {.surface = "wall", .across = Vec2(-0.5, 0.5)});
  addZoneBetween(course, 40, 60,
                 {.surface = "wall", .across = GENERATE(Vec2(0, 6), Vec2(-6, 0)), .shoulder = 0, .ramp = 0});
  const auto track = trackOf(course);
  const RacingLine plan = planRacingLine(*track);
  const DriveReport report = driveLaps(track, plan, 2);
  REQUIRE(report.finished);
  CHECK(report.lapSeconds.back() / plan.seconds == near(1, 0.05));
}

TEST_CASE("rivals keep to the road that random zones leave", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  for (unsigned seed = 0; seed < 20; ++seed) {
    const auto track = trackOf(handled(randomZonedCourse(seed), model));
    Race race(track, 0, maxRivals);
    race.setPlan(std::make_shared<const RacingLine>(planRacingLine(*track)));
    int offRoad = 0;
    int crashes = 0;
    while (race.seconds() < 50) {
      const std::vector<Car> before = race.cars();
      race.step(std::nullopt);
      for (int i = 0; i <= maxRivals; ++i) {
        const Car& car = race.cars()[i];
        const bool hasFinished = !track->line().closed() && car.s > track->line().length() - 1;
        offRoad += car.onRoad ? 0 : 1;
        crashes += !hasFinished && before[i].speed - car.speed > 1.5 * 28 * stepSeconds + 1e-6 ? 1 : 0;
      }
    }
    CAPTURE(model, seed);
    CHECK(offRoad == 0);
    CHECK(crashes == 0);
  }
}

}  // namespace chicane::test
