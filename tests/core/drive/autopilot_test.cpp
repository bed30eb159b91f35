#include "core/drive/drive_laps.h"
#include "core/io/import/import.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

/// Three laps with no step off the road, and the last within 5 % of the estimate. Returns that lap's time.
double requireCleanLaps(const Course& course, RacingLine (*planner)(const Track&) = nullptr) {
  const auto track = trackOf(course);
  const RacingLine plan = planner != nullptr ? planner(*track) : planRacingLine(*track);
  const DriveReport report = driveLaps(track, plan, 3);
  CAPTURE(course.name, course.handling.model, course.handling.topSpeed, report.end.s);
  REQUIRE(report.finished);
  CHECK(report.lapSeconds.size() == (course.route.closed ? 3 : 1));
  CHECK(report.offRoadSteps == 0);
  CHECK(report.lapSeconds.back() / plan.seconds == near(1, 0.05));
  return report.lapSeconds.back();
}

/// Three minutes in which no car touches another or leaves the road, and the quick ones get ahead.
void checkCleanRace(const Course& course, HandlingModel model) {
  const auto track = trackOf(handled(course, model));
  CAPTURE(model, track->line().length());
  Race race(track, 0, maxRivals);
  race.setPlan(std::make_shared<const RacingLine>(planRacingLine(*track)));
  CHECK(race.position() == 7);  // Level with the other car in the last row.
  std::vector<double> covered;
  for (const Car& car : race.cars()) covered.push_back(car.s);
  int offRoad = 0;
  int touching = 0;
  while (race.seconds() < 180) {
    const std::vector<Car> before = race.cars();
    race.step(std::nullopt);
    for (int i = 0; i <= maxRivals; ++i) {
      const Car& car = race.cars()[i];
      covered[i] += track->line().distanceAlong(before[i].s, car.s);
      offRoad += car.surface == SurfaceId::road ? 0 : 1;
      for (const Car& other : std::span(race.cars()).first(i)) {
        if (std::abs(track->line().distanceAlong(car.s, other.s)) < 3.5 && std::abs(car.offset - other.offset) < 1.6)
          ++touching;
      }
    }
  }
  CHECK(offRoad == 0);
  CHECK(touching == 0);
  CHECK(covered[1] > covered[maxRivals]);
  CHECK(race.position() <= 3);
}

}  // namespace

TEST_CASE("the autopilot laps the real circuits cleanly, and quicker on its racing line", "[drive][real]") {
  for (const Path& file : realFiles("courses")) {
    CAPTURE(file);
    const Course course = load(file);
    CHECK(requireCleanLaps(course) < 0.97 * requireCleanLaps(course, planCentreLine));
    requireCleanLaps(handled(course, HandlingModel::arcade));
  }
}

TEST_CASE("the autopilot laps every sample with a road cleanly", "[drive]") {
  int driven = 0;
  for (const Path& file : must(listFolder(sourcePath("samples")))) {
    if (!file.string().ends_with(".course.json")) continue;
    const Course course = load(file);
    if (course.route.layout() == Layout::none) continue;
    for (const HandlingModel model : {HandlingModel::free, HandlingModel::arcade})
      requireCleanLaps(handled(course, model));
    ++driven;
  }
  CHECK(driven >= 5);
}

TEST_CASE("the autopilot laps the real tables cleanly", "[drive][real]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  for (const Path& file : realFiles("tables")) {
    if (file.stem() == "road03" || file.stem() == "ps3d_06")
      requireCleanLaps(handled(must(importFile(file)).course, model));
  }
}

TEST_CASE("the autopilot laps cleanly with every preset car, over gaps and crossings too", "[drive]") {
  Course course = GENERATE(road03(), oval(), rectangle(), figureEight(), figureEight(6), straight(400));
  CAPTURE(course.route.rows().size(), course.route.points().size());
  for (const HandlingPreset& preset : handlingPresets()) {
    course.handling = preset.handling;
    requireCleanLaps(course);
  }
}

TEST_CASE("the autopilot laps cleanly whatever the segment's length", "[drive]") {
  Course course = handled(randomCircuit(5), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.profile.segmentMetres = GENERATE(0.1, 0.5, 2.5, 10, 100);
  CAPTURE(course.profile.segmentMetres);
  requireCleanLaps(course);
}

TEST_CASE("the autopilot laps random tables cleanly, gap and all", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const Course course = handled(randomTable(seed), model);
    // On a lap of a few metres, the third is still not a flying one.
    if (segmentCount(course.route.rows()) > 50) requireCleanLaps(course);
  }
}

TEST_CASE("keys alone are enough for a clean lap", "[drive]") {
  const auto track =
      trackOf(handled(randomCircuit(GENERATE(1, 2, 3)), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  const RacingLine plan = planCentreLine(*track);
  Race race(track, 0);
  Autopilot driver(0.9);
  const auto key = [](bool down) { return down ? 1.0 : 0.0; };
  while (race.timer().laps().empty() && race.seconds() < 200) {
    // Each key is either down or up, for at least 80 ms.
    const Controls wish = driver.drive(race.player(), *track, plan);
    const double steer =
        std::abs(wish.steer) > std::max(0.15, std::abs(race.player().wheel)) ? std::copysign(1, wish.steer) : 0;
    for (int step = 0; step < 2; ++step) race.step(Controls{steer, key(wish.throttle > 0), key(wish.brake > 0.5)});
  }
  CHECK(race.timer().laps().size() == 1);
  CHECK(race.offRoadSteps() == 0);
}

TEST_CASE("on the real circuits, Suzuka's crossing included, the car never changes stretch", "[drive][real]") {
  for (const Path& file : realFiles("courses")) {
    const Track track(load(file));
    const RacingLine plan = planRacingLine(track);
    Car car = carAt(track, 0);
    Autopilot pilot;
    double covered = 0;
    for (int step = 0; step < plan.seconds * stepsPerSecond * 0.95; ++step)
      covered += stepCar(car, pilot.drive(car, track, plan), track).distance;
    CAPTURE(file);
    CHECK(covered > 0.85 * track.line().length());
    CHECK(car.s == near(covered, 1e-6));
  }
}

TEST_CASE("the estimate is the time that geometry gives", "[drive]") {
  // Accelerating to 60 m/s takes 60 / 14 s, at half of that speed on average.
  CHECK(planRacingLine(Track(straight(1000))).seconds == near(1000.0 / 60 + 60.0 / 14 / 2, 0.01));
  const Track circle(tableCourse({{.count = 100, .curve = 2 * pi}}));
  const double speed = std::sqrt(0.9 * 26 * 100 / pi);
  CHECK(planCentreLine(circle).seconds == near(200 / speed, 0.01));
  CHECK(speedThrough(bendsOf(circle.line()).at(0), circle.line(), planCentreLine(circle)) == near(speed, 0.01));
}

TEST_CASE("the racing line goes in wide, clips the apex and stays on the road", "[drive]") {
  const Track track(pointsCourse({{.y = -400}, {.radius = 30}, {.x = 400}}, false));
  const RacingLine plan = planRacingLine(track);
  const auto [outer, inner] = std::ranges::minmax(plan.nodes, {}, &RacingNode::offset);
  CHECK(outer.offset == near(-4.5, 0.5));
  CHECK(inner.offset == near(4.5, 0.01));
  CHECK(plan.nodes[plan.nodes.size() / 2].offset > 4);
  CHECK(outer.offset >= -4.5 - 1e-9);
}

TEST_CASE("rivals pass each other without touching or leaving the road", "[drive]") {
  Course narrowing = oval();
  narrowing.route.editRows()[2].width = 4;
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  for (const Course& course : {rectangle(), figureEight(6), road03(), randomCircuit(1), narrowing})
    checkCleanRace(course, model);
}

TEST_CASE("rivals race cleanly on the real circuits", "[drive][real]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  for (const Path& file : realFiles("courses")) checkCleanRace(load(file), model);
}

TEST_CASE("rivals get past a car that stands on their line", "[drive]") {
  const auto track = trackOf(handled(oval(), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  Race race(track, GENERATE(50, 150), maxRivals);
  std::vector<double> covered(race.cars().size());
  while (race.seconds() < 60) {
    const std::vector<Car> before = race.cars();
    race.step(Controls{});
    for (int i = 1; i <= maxRivals; ++i) covered[i] += track->line().distanceAlong(before[i].s, race.cars()[i].s);
  }
  CHECK(*std::min_element(covered.begin() + 1, covered.end()) > 2 * 400);
}

TEST_CASE("the autopilot takes over a car that has crashed, facing any way", "[drive]") {
  Course course = rectangle();
  course.road.walls = GENERATE(false, true);
  course.road.width = GENERATE(6, 12);
  const Track track(course);
  const RacingLine plan = planRacingLine(track);
  for (int angle = 10; angle < 360; angle += 20) {
    CAPTURE(angle, course.road.walls, course.road.width);
    Car car = carAt(track, 40);
    car.heading.turn(radians(angle));
    for (int step = 0; step < 50; ++step) stepCar(car, {.throttle = 1}, track);
    Autopilot pilot;
    double covered = 0;
    for (int step = 0; step < 20 * stepsPerSecond; ++step)
      covered += stepCar(car, pilot.drive(car, track, plan), track).distance;
    CHECK(covered > 200);
  }
}

TEST_CASE("the autopilot gives up where the road is blocked, and says where", "[drive]") {
  Course course = handled(straight(500), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.structures.edit().push_back({.kind = StructureKind::wall, .y = 200, .width = 30});
  const auto track = trackOf(course);
  const DriveReport report = driveLaps(track, planRacingLine(*track), 1);
  CHECK_FALSE(report.finished);
  CHECK(report.end.s == near(195, 5));
}

}  // namespace chicane::test
