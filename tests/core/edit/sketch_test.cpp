#include "core/edit/road/sketch.h"

#include "core/course/item_kinds.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

using namespace chicane;
using namespace chicane::test;

namespace {

/// `share` of a lap as a mouse gives it at a metre a pixel: shaky, in whole pixels and at an uneven pace.
std::vector<Vec2> drawnByHand(const Course& course, double share, unsigned seed) {
  const CentreLine line(course);
  Dice dice(seed);
  std::vector<Vec2> stroke;
  for (double s = 0; s < share * line.length();) {
    stroke.push_back(glm::round(line.at(line.onRoad(s)).position + Vec2{dice.between(-2, 2), dice.between(-2, 2)}));
    s += dice.chance(0.3) ? 0 : dice.between(1, 9);
  }
  return stroke;
}

}  // namespace

TEST_CASE("A shaky lap becomes a few points, whether it stops short or overruns", "[edit][sketch]") {
  const double share = GENERATE(0.96, 1.0, 1.04);
  const unsigned seed = GENERATE(range(1U, 6U));
  CAPTURE(share, seed);
  Course course;
  must(layOutSketch(course, drawnByHand(rectangle(), share, seed), 4));
  CHECK(course.route.closed);
  CHECK(course.route.points().size() <= 7);
  CHECK(farthestApart(CentreLine(course), CentreLine(rectangle())) < 5);
  CHECK(errorCodes(course).empty());
  for (const Point& point : course.route.points()) CHECK(point.radius >= 12);
}

TEST_CASE("A sketch whose ends lie apart is an open road", "[edit][sketch]") {
  Course course;
  must(layOutSketch(course, drawnByHand(rectangle(), 0.6, 1), 4));
  CHECK_FALSE(course.route.closed);
  CHECK(course.route.points().size() == 4);
}

TEST_CASE("A sketch that begins on its own crossing starts beside it", "[edit][sketch]") {
  std::vector<Vec2> stroke;
  stroke.reserve(200);
  for (int i = 0; i < 200; ++i) stroke.emplace_back(300 * std::sin(pi * i / 100), 150 * std::sin(pi * i / 50));
  Course course;
  must(layOutSketch(course, stroke, 3));
  CHECK(course.route.closed);
  CHECK(errorCodes(course).empty());
}

TEST_CASE("A sketch replaces the road and keeps the rest", "[edit][sketch]") {
  Course course = road03();
  course.name = "Kept";
  course.road.width = 20;
  course.objects.edit().push_back({.at = {course.route.rows()[4].id, 0}});
  assignIds(course);
  must(layOutSketch(course, drawnByHand(rectangle(), 1, 1), 4));
  CHECK(course.route.isPoints());
  CHECK(course.route.rows().empty());
  CHECK(course.name == "Kept");
  const CentreLine line(course);
  CHECK(line.at(100).width == 20);
  CHECK(line.distanceOf(course.objects.at(0).at).value() / line.length() == near(100.0 / 315, 1e-3));
}

TEST_CASE("A click or a wild stroke is no sketch", "[edit][sketch]") {
  const std::vector<Vec2> strokes[] = {{}, {{3, 3}}, {{0, 0}, {5, 5}}, {{0, 0}, {infinity, 0}}, {{0, 0}, {1e6, 0}}};
  for (const std::vector<Vec2>& stroke : strokes) {
    Course course = rectangle();
    CHECK(mentions(errorOf(layOutSketch(course, stroke, 4)), "The sketch"));
    CHECK(course == rectangle());
  }
}
