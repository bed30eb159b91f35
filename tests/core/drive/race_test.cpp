#include "core/course/item_kinds.h"
#include "core/drive/autopilot/waypoints.h"
#include "core/drive/clock.h"
#include "core/drive/drive_laps.h"
#include "core/drive/starting_grid.h"
#include "core/edit/whole/whole_course.h"
#include "tests/support/branches.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

/// The least distance between two cars, racers or traffic. Two that are nearer than a car's width overlap.
double closestCars(const Race& race) {
  std::vector<Vec3> places;
  for (const Figure& figure : race.figures(1)) {
    if (!figure.ghost) places.push_back(figure.position);
  }
  double closest = infinity;
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (std::size_t other = 0; other < i; ++other)
      closest = std::min(closest, glm::distance(places[i], places[other]));
  }
  return closest;
}

std::uint64_t hashOfTenLaps(const Course& course) {
  constexpr int stuckAfterSteps = 10 * stepsPerSecond;
  constexpr double leastHeadway = 20;
  const auto track = trackOf(course);
  Race race(track, 0, maxRivals);
  race.setPlan(std::make_shared<const RacingLine>(planRacingLine(*track)));
  REQUIRE(race.traffic()->cars().size() >= 8);
  std::array<double, maxRivals + 1> covered{};
  double closest = infinity;
  while (std::ranges::min(covered) < 10 * track->line().length()) {
    for (int step = 0; step < stuckAfterSteps; ++step) {
      race.step(std::nullopt);
      closest = std::min(closest, closestCars(race));
    }
    for (int car = 0; car <= maxRivals; ++car) {
      CAPTURE(car, race.seconds());
      REQUIRE(race.covered(car) > covered[car] + leastHeadway);
      covered[car] = race.covered(car);
    }
  }
  CHECK(closest >= carWidth - 0.01);
  CHECK(race.timer().laps().size() >= 9);
  return race.hash();
}

}  // namespace

TEST_CASE("eight cars and traffic run ten laps with none stuck or overlapping, and replay to one hash", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  const bool oncoming = GENERATE(false, true);
  Course course = handled(soundBranchedCourses(2)[oncoming ? 1 : 0], model);
  course.traffic.edit().push_back({.density = 10});
  if (oncoming) course.traffic.edit().push_back({.density = 3, .oncoming = true, .seed = 2});
  assignIds(course);
  CAPTURE(model, oncoming);
  CHECK(hashOfTenLaps(course) == hashOfTenLaps(course));
}

TEST_CASE("a car that runs into traffic bumps it, and does not pass through", "[drive]") {
  Course course = handled(straight(3000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.road.lanes = 3;
  course.traffic.edit().push_back({.density = 2, .speed = 10, .firstLane = 2, .lastLane = 2});
  assignIds(course);
  Race race(trackOf(course), 0);
  const TrafficCar& first = *std::ranges::min_element(
      race.traffic()->cars(), {}, [](const TrafficCar& each) { return each.away ? infinity : each.car.s; });
  double gap = infinity;
  while (race.seconds() < 25) {
    race.step(Controls{.throttle = 1});
    gap = std::min(gap, first.car.s - race.player().s);
  }
  CHECK(gap == near(carLength, 0.2));
}

TEST_CASE("rivals start from the grid, behind the line", "[drive]") {
  Course course = rectangle();
  course.grid = {.slots = 4, .columns = 2, .spacing = 10};
  const auto track = trackOf(course);
  const std::vector<RoadPlace> slots = gridSlots(*track);
  REQUIRE(slots.size() == 4);
  const Race race(track, 0, 3);
  for (int slot = 0; slot < 4; ++slot) {
    const Vec2 expected(slot % 2 == 0 ? -2.5 : 2.5, slot < 2 ? 140 : 130);
    CHECK(glm::distance(track->line().at(slots[slot].s).beside(slots[slot].offset), expected) < 1e-3);
    CHECK(glm::distance(race.cars()[3 - slot].position, expected) < 1e-3);
  }
}

TEST_CASE("the clock counts down, gains each bonus, and can be set for a margin", "[drive]") {
  Course course = straightWithBypass();
  course.timeLimit = 12;
  setTimeBonus(course, 0, 9);
  const auto track = trackOf(course);
  const RacingLine plan = planRacingLine(*track);
  // From a standing start at 14 m/s² up to 60 m/s.
  const double toCheckpoint = 500.0 / 60 + 60.0 / 14 / 2;
  const double toFinish = toCheckpoint + 500.0 / 60;
  const std::vector<double> arrivals =
      GENERATE(false, true) ? driveLaps(track, plan, 1).arrivals : arrivalTimes(*track, plan);
  const std::vector<double> left = timesLeft(*track, arrivals);
  REQUIRE(left.size() == 2);
  CHECK(left[0] == near(12 - toCheckpoint, 0.1));
  CHECK(left[1] == near(12 + 9 - toFinish, 0.1));

  Race standing(track, 0);
  while (standing.seconds() < 13) standing.step(Controls());
  CHECK(standing.timeIsUp());

  setTimeBonuses(course, arrivals, 1.2, 4);
  for (const double seconds : timesLeft(Track(course), arrivals, 1.2)) CHECK(seconds == near(4.5, 0.5));
}

TEST_CASE("a bonus stays with its checkpoint when the course is reversed", "[drive]") {
  Course course =
      tableCourse({{.count = 50}, {.count = 60, .tag = Tag::checkpoint}, {.count = 70, .tag = Tag::checkpoint}}, false);
  setTimeBonus(course, 0, 11);
  setTimeBonus(course, 1, 22);
  CHECK(reverseCourse(course).empty());
  CHECK(timeBonuses(Track(course)) == std::vector<double>{22, 11, 0});
  CHECK(course.route.rows()[0].properties.empty());
}

TEST_CASE("a few waypoints follow the racing line", "[drive]") {
  for (unsigned seed = 0; seed < 10; ++seed) {
    const Track track(randomCircuit(seed));
    const RacingLine plan = planRacingLine(track);
    const std::vector<int> waypoints = waypointsOf(plan, track.line());
    CHECK(waypoints.front() == 0);
    CHECK(waypoints.back() == std::ssize(plan.nodes) - 1);
    CHECK(static_cast<double>(waypoints.size()) < track.line().length() / 10);
    double farthest = 0;
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
      const Vec2 from = plan.nodes[waypoints[i - 1]].position;
      const Vec2 across = rightOf(glm::normalize(plan.nodes[waypoints[i]].position - from));
      for (int node = waypoints[i - 1]; node < waypoints[i]; ++node)
        farthest = std::max(farthest, std::abs(glm::dot(plan.nodes[node].position - from, across)));
    }
    CHECK(farthest <= 0.5);
  }
}

}  // namespace chicane::test
