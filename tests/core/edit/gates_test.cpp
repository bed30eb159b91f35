#include "core/edit/road/gates.h"

#include "core/edit/road/convert.h"
#include "core/geometry/gates.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

using namespace chicane;
using namespace chicane::test;

namespace {

std::vector<double> checkpointDistances(const Course& course) {
  std::vector<double> distances;
  for (const Gate& gate : gatesOf(course, CentreLine(course))) {
    if (gate.number > 0) distances.push_back(gate.s);
  }
  return distances;
}

/// A figure of eight with a point where it crosses itself.
Course crossingTagged(Tag tag) {
  return pointsCourse({{.x = -200, .y = -200, .radius = 50},
                       {.x = 0, .y = 0, .tag = tag},
                       {.x = 200, .y = 200, .radius = 50},
                       {.x = 200, .y = -200, .radius = 50},
                       {.x = -200, .y = 200, .radius = 50}});
}

}  // namespace

TEST_CASE("Checkpoints are spread along the lap and leave the road alone", "[edit][gates]") {
  const Course before =
      GENERATE(rectangle(), road03(), straight(1000), figureEight(), randomCircuit(5), randomTable(2));
  const CentreLine old(before);
  Course course = before;
  placeCheckpoints(course, 4);
  const std::vector<double> distances = checkpointDistances(course);
  REQUIRE(distances.size() == 4);
  for (int i = 0; i < 4; ++i) CHECK(distances[i] == near(old.length() * (i + 1) / 5, old.length() / 10 + 1));
  CHECK(errorCodes(course).empty());

  const CentreLine line(course);
  CHECK(farthestApart(old, line) < 0.01);
  CHECK(std::ranges::all_of(old.samples(), [&](const Station& at) { return std::abs(line.at(at.s).z - at.z) < 0.2; }));
}

TEST_CASE("The number of checkpoints suits the length, up to the limit", "[edit][gates]") {
  Course course = straight(8000);
  placeCheckpoints(course);
  CHECK(checkpointDistances(course).size() == 10);
  placeCheckpoints(course, 100);
  CHECK(checkpointDistances(course).size() == 62);
  CHECK_FALSE(addCheckpointBetween(course, 0, 8000));

  Course empty;
  placeCheckpoints(empty);
  CHECK(empty == Course{});
}

TEST_CASE("A checkpoint between two places keeps off a crossing, and may lie past the start", "[edit][gates]") {
  Course course = crossingTagged(Tag::none);
  const double crossing = CentreLine(course).anchors()[1].begin;
  CHECK_FALSE(addCheckpointBetween(course, crossing - 5, crossing + 5));
  REQUIRE(addCheckpointBetween(course, crossing - 40, crossing + 40));
  CHECK(checkpointDistances(course).at(0) == near(crossing, 15));
  CHECK(errorCodes(course).empty());

  course = rectangle();
  const double length = CentreLine(course).length();
  REQUIRE(addCheckpointBetween(course, length - 20, length + 100));
  CHECK(checkpointDistances(course).at(0) == near(40, 2));
}

TEST_CASE("A gate on a crossing moves just clear of it", "[edit][gates]") {
  const Tag tag = GENERATE(Tag::start, Tag::checkpoint);
  const Layout layout = GENERATE(Layout::points, Layout::table);
  Course course = must(convertLayout(crossingTagged(tag), layout)).course;
  const CentreLine before(course);
  REQUIRE(errorCodes(course) == std::vector<std::string>{"gate-overlap"});
  REQUIRE(moveGateToClearRoad(course, gatesOf(course, before).back().id));
  CHECK(errorCodes(course).empty());
  const CentreLine after(course);
  CHECK(glm::length(gatesOf(course, after).back().centre.position) < 16);
  CHECK(farthestApart(before, after) < 0.05);
}

TEST_CASE("A road that lies on itself has room for gates only in a pseudo-3D game", "[edit][gates]") {
  Course course = tableCourse({{.count = 400, .curve = pi}});
  const Course before = course;
  CHECK_FALSE(moveGateToClearRoad(course, course.route.rows()[0].id));
  placeCheckpoints(course);
  CHECK(course == before);
  course.games = {.topDown = false, .scene = false};
  placeCheckpoints(course);
  CHECK(checkpointDistances(course) == std::vector<double>{200, 400, 600});
}

TEST_CASE("The start goes to the middle of the longest straight, and the road stays", "[edit][gates]") {
  const Course before = pointsCourse(
      {{.radius = 20}, {.y = 100, .radius = 20}, {.x = 300, .y = 100, .radius = 20}, {.x = 500, .radius = 20}});
  Course course = before;
  startOnLongestStraight(course);
  const CentreLine line(course);
  CHECK(line.at(0).position.y == near(0, 1e-6));
  CHECK(line.at(0).curvature == 0);
  // The corner at x = 500 turns by 153.4°, so it takes 20 tan(76.7°) = 84.7 m of the leg; the other takes 20 m.
  CHECK(line.at(0).position.x == near((20 + 500 - 84.7) / 2, 2));
  CHECK(line.length() == near(CentreLine(before).length(), 0.01));
}
