#include "core/course/item_kinds.h"
#include "core/drive/autopilot/estimates.h"
#include "core/drive/drive_laps.h"
#include "tests/support/branches.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

/// The race after so many seconds at full throttle, and the car at each step.
struct StraightRun {
  StraightRun(const Course& course, double seconds) : race(trackOf(course), 0) {
    while (race.seconds() < seconds) {
      race.step(Controls{.throttle = 1});
      steps.push_back(race.player());
    }
  }

  Race race;
  std::vector<Car> steps;
};

}  // namespace

TEST_CASE("a solid stops the car at any speed, and a tree is one only if its kind says so", "[drive]") {
  Course course = handled(straight(1000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  const double s = GENERATE(30.0, 400.7);
  addObjectAt(course, "tree", s);
  CHECK(StraightRun(course, 12).race.player().s > 500);

  course.kinds.push_back({.name = "tree", .role = Role::solid, .size = 0.4});
  const std::vector<Car> steps = StraightRun(course, 12).steps;
  const double farthest = std::ranges::max(steps, {}, &Car::s).s;
  CHECK(farthest <= s - 0.2 - carRadius + 0.01);
  CHECK(farthest > s - 4);
}

TEST_CASE("pickups in the car's way are collected once, and a hazard spins it", "[drive]") {
  Course course = handled(straight(1000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  addObjectAt(course, "coin", 100);
  addObjectAt(course, "item-box", 301, 1);
  addObjectAt(course, "coin", 200, 4);
  const StraightRun clean(course, 12);
  CHECK(clean.race.pickupsCollected() == 2);
  const PickupCount onLine = pickupsOnLine(clean.race.track(), planCentreLine(clean.race.track()));
  CHECK(onLine.collected == 2);
  CHECK(onLine.total == 3);

  addObjectAt(course, "oil", 150);
  const StraightRun oily(course, 12);
  const auto spinning = std::ranges::find_if(oily.steps, [](const Car& car) { return car.spinSteps > 0; });
  REQUIRE(spinning != oily.steps.end());
  CHECK(spinning->s == near(150, 5));
  CHECK(oily.race.player().s < clean.race.player().s - 20);
}

TEST_CASE("a thing counts on whichever road it stands on", "[drive]") {
  Course course = straightWithBypass();
  const Id branch = course.branches[0].id;
  course.objects.edit().push_back({.kind = "coin", .at = {branch, 0.02}});
  course.objects.edit().push_back({.kind = "coin", .x = 40, .y = 500});
  // It says nothing of the role, so the coin keeps its own.
  course.kinds.push_back({.name = "coin", .size = 30});
  assignIds(course);
  course.objects.edit()[0].scale = 0.1;
  CHECK(StraightRun(course, 12).race.pickupsCollected() == 1);

  Race byBranch(trackOf(course), {.via = {branch}});
  while (byBranch.seconds() < 25) byBranch.step(std::nullopt);
  CHECK(byBranch.pickupsCollected() == 2);
}

TEST_CASE("a ramp on the road can be driven over", "[drive]") {
  Course course = handled(straight(1000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  course.structures.edit().push_back({.kind = StructureKind::ramp, .y = 100, .width = 20, .depth = 10, .height = 2});
  assignIds(course);
  const StraightRun run(course, 10);
  CHECK(std::ranges::max(run.steps, {}, &Car::lift).lift >= 2);
  CHECK(run.race.player().s > 400);
  CHECK(run.race.player().lift == 0);
  const auto track = trackOf(course);
  CHECK(driveLaps(track, planRacingLine(*track), 1).finished);
}

TEST_CASE("the autopilot goes round cones, oil and boxes without slowing", "[drive]") {
  Course course = handled(straight(1000), GENERATE(HandlingModel::free, HandlingModel::arcade));
  const double clear = planRacingLine(Track(course)).seconds;
  for (const double offset : {-5.0, -3.0, -1.0, 0.5}) addObjectAt(course, "cone", 250, offset);
  addObjectAt(course, "oil", 500, 0.5);
  course.structures.edit().push_back({.x = 2, .y = 750});
  assignIds(course);
  const auto track = trackOf(course);
  const DriveReport report = driveLaps(track, planRacingLine(*track), 1);
  REQUIRE(report.finished);
  CHECK(report.lapSeconds.back() == near(clear, 0.3));
}

}  // namespace chicane::test
