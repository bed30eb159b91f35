#include "tests/support/branches.h"

#include "core/drive/autopilot/estimates.h"
#include "core/drive/drive_laps.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

void checkEndMeets(const Station& end, const Station& road) {
  CHECK(glm::distance(end.position, road.position) < 0.01);
  CHECK(end.z == near(road.z, 0.01));
  CHECK(std::abs(std::remainder(end.heading - road.heading, 2 * pi)) < radians(0.5));
}

/// The second lap's time. Each gate must be passed once in each lap, with no step off the road.
double cleanLapBy(const std::shared_ptr<const Track>& track, const IdSet& via) {
  const DriveReport report = driveLaps(track, planRacingLine(track->way(via)), 2, via);
  REQUIRE(report.finished);
  CHECK(report.offRoadSteps == 0);
  CHECK(report.arrivals.size() == 2 * track->gates().size());
  CHECK(std::ranges::is_sorted(report.arrivals));
  CHECK(track->way(via).gates().size() == track->gates().size());
  return report.lapSeconds.back();
}

}  // namespace

TEST_CASE("on 200 courses, branches meet the road, can be driven, and save what they say", "[drive]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  int number = 0;
  std::set<std::size_t> branchCounts;
  for (const Course& course : soundBranchedCourses(200)) {
    ++number;
    CAPTURE(model, number);
    branchCounts.insert(course.branches.size());
    const auto track = trackOf(handled(course, model));
    const double byMainRoad = cleanLapBy(track, {});
    for (const BranchEstimate& estimate : estimateBranches(*track, planRacingLine(*track))) {
      const LaidBranch& branch = *track->findBranch(estimate.id);
      const CentreLine& line = branch.track->line();
      checkEndMeets(line.at(0), track->line().at(*track->line().distanceOf(branch.stored->from)));
      checkEndMeets(line.at(line.length()), track->line().at(*track->line().distanceOf(branch.stored->to)));
      const double saved = byMainRoad - cleanLapBy(track, {estimate.id});
      REQUIRE(estimate.saves);
      CHECK(*estimate.saves == near(saved, std::max(0.3, 0.05 * std::abs(saved))));
    }
  }
  CHECK(branchCounts == std::set<std::size_t>{1, 2, 3});
}

TEST_CASE("a driver takes the branch by steering into it, and the run counts", "[drive]") {
  const auto track = trackOf(handled(straightWithBypass(), GENERATE(HandlingModel::free, HandlingModel::arcade)));
  const bool takesBranch = GENERATE(false, true);
  const Track& wanted = takesBranch ? track->way({track->branches()[0].id()}) : *track;
  Race race(track, 0);
  double farthestEast = 0;
  while (!race.timer().finished() && race.seconds() < 90) {
    const Car& car = race.player();
    const Vec2 aim = wanted.line().at(wanted.index().nearest(car.position).s + 12).position - car.position;
    const double right = glm::dot(glm::normalize(aim), rightOf(car.heading.direction()));
    race.step(Controls{.steer = std::clamp(4 * right, -1.0, 1.0), .throttle = car.speed < 20 ? 1.0 : 0.0});
    farthestEast = std::max(farthestEast, race.player().position.x);
  }
  CAPTURE(track->course().handling.model, takesBranch);
  CHECK(race.timer().finished());
  CHECK(race.arrivals().size() == 2);
  CHECK(race.offRoadSteps() == 0);
  CHECK(farthestEast == near(takesBranch ? 40 : 0, 3));
}

TEST_CASE("a branch that joins at the finish has no twin of it", "[drive]") {
  Course course = straightWithBypass();
  course.branches.edit()[0].to.fraction = 1;
  const Track track(course);
  REQUIRE(track.branches()[0].track->gates().size() == 1);
  CHECK(track.branches()[0].track->gates()[0].number == 1);
}

TEST_CASE("rivals spread over the ways, and keep out of a pit lane", "[drive]") {
  Course course = handled(straightWithBypass(), GENERATE(HandlingModel::free, HandlingModel::arcade));
  const BranchKind kind = GENERATE(BranchKind::route, BranchKind::pit);
  course.branches.edit()[0].kind = kind;
  Race race(trackOf(course), 0, maxRivals);
  std::set<int> onBranch;
  while (race.seconds() < 30) {
    race.step(std::nullopt);
    for (int car = 1; car <= maxRivals; ++car) {
      if (race.cars()[car].position.x > 30) onBranch.insert(car);
    }
  }
  CHECK(onBranch.empty() == (kind == BranchKind::pit));
  CHECK(onBranch.size() < maxRivals);
}

}  // namespace chicane::test
