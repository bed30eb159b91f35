#include "core/edit/road/convert.h"

#include "core/course/item_kinds.h"
#include "core/geometry/gates.h"
#include "core/io/import/import.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

using namespace chicane;
using namespace chicane::test;

namespace {

/// Compares plan, heights, widths and gates.
void checkSameRoad(const Course& before, const Course& after, double widthTolerance = 1) {
  const CentreLine old(before);
  const CentreLine now(after);
  CHECK(farthestApart(old, now) < 1);
  const RoadIndex index(now);
  double height = 0;
  double width = 0;
  for (const Station& wanted : old.samples()) {
    const Station got = now.at(now.onRoad(index.follow(wanted.position, wanted.s).s));
    height = std::max(height, std::abs(got.z - wanted.z));
    width = std::max(width, std::abs(got.width - wanted.width));
  }
  CHECK(height < 1);
  CHECK(width < widthTolerance);

  std::vector<Gate> oldGates = gatesOf(before, old);
  std::vector<Gate> newGates = gatesOf(after, now);
  if (before.route.closed && !after.route.closed) newGates.pop_back();
  REQUIRE(oldGates.size() == newGates.size());
  for (std::size_t i = 0; i < oldGates.size(); ++i)
    CHECK(glm::distance(oldGates[i].centre.position, newGates[i].centre.position) < 4);
}

void checkThereAndBack(const Course& points) {
  const Conversion table = must(convertLayout(points, Layout::table));
  CHECK(table.course.route.points().empty());
  CHECK(table.course.route.rows().size() <= 6 * points.route.points().size());
  CHECK(CentreLine(table.course).gap().plan < 0.05);
  CHECK(CentreLine(table.course).gap().meetsInHeight());
  CHECK(table.deviation == near(farthestApart(CentreLine(points), CentreLine(table.course)), 0.5));
  checkSameRoad(points, table.course);

  const Conversion back = must(convertLayout(table.course, Layout::points));
  CHECK(back.course.route.rows().empty());
  CHECK(back.course.route.closed == points.route.closed);
  checkSameRoad(points, back.course, 1.5);
  if (errorCodes(points).empty()) {
    CHECK(errorCodes(table.course).empty());
    CHECK(errorCodes(back.course).empty());
  }
}

}  // namespace

TEST_CASE("A rectangle becomes a row for each corner and straight", "[edit][convert]") {
  const Course table = must(convertLayout(rectangle(), Layout::table)).course;
  // The start and the checkpoint each cut a straight.
  REQUIRE(table.route.rows().size() == 10);
  CHECK(std::ranges::count(table.route.rows(), 0.0, &Row::curve) == 6);
  for (const Row& row : table.route.rows()) {
    if (row.curve != 0) CHECK(row.curve == near(200.0 / 40, 0.1));
    CHECK(row.pitch == 0);
    CHECK_FALSE(row.width);
  }
  CHECK(table.route.start.y == 150);
}

TEST_CASE("A transition becomes a linear blend", "[edit][convert]") {
  const Course points =
      pointsCourse({{.x = 0, .y = 0}, {.x = 0, .y = 300, .radius = 50, .transition = 40}, {.x = 300, .y = 300}}, false);
  const Course table = must(convertLayout(points, Layout::table)).course;
  REQUIRE(table.route.rows().size() == 3);
  for (const Row& row : {table.route.rows()[1], table.route.rows()[2]}) {
    CHECK(row.easing == Easing::linear);
    CHECK(row.blendCount() == near(20, 2));
  }
  checkSameRoad(points, table);
}

TEST_CASE("Hilly circuits convert to a table and back", "[edit][convert]") {
  const unsigned seed = GENERATE(range(1U, 25U));
  CAPTURE(seed);
  checkThereAndBack(randomCircuit(seed));
}

TEST_CASE("Imported trails, with many tight corners that touch, convert within 1 m", "[edit][convert][real]") {
  for (const Path& file : realFiles("gpx")) {
    CAPTURE(file);
    const Course points = must(importFile(file)).course;
    CHECK(farthestApart(CentreLine(points), CentreLine(must(convertLayout(points, Layout::table)).course)) < 1);
  }
}

TEST_CASE("Real circuits convert to a table and back", "[edit][convert][real]") {
  for (const Path& file : realFiles("courses")) {
    CAPTURE(file);
    checkThereAndBack(load(file));
  }
}

TEST_CASE("A table with a gap becomes an open course", "[edit][convert]") {
  Course table = road03();
  table.route.editRows()[4].tag = Tag::checkpoint;
  table.route.editRows()[6].width = 16;
  table.route.editRows()[6].easing = table.route.editRows()[7].easing = Easing::linear;
  const Conversion points = must(convertLayout(table, Layout::points));
  CHECK_FALSE(points.course.route.closed);
  CHECK(points.deviation < 1);
  checkSameRoad(table, points.course);
}

TEST_CASE("Scenery and properties stay where they stand, under new ids", "[edit][convert]") {
  Course course = rectangle();
  course.route.editPoints()[2].properties = {{"time_bonus", 5.0}};
  course.objects.edit().push_back({.at = {course.route.points()[4].id, 0.5}});
  assignIds(course);
  const CentreLine line(course);
  const Vec2 bonusPlace = line.at(line.anchors()[2].begin).position;
  const Vec2 bonusEnd = line.at(line.anchors()[2].end).position;
  const Vec2 objectPlace = line.at(*line.distanceOf(course.objects[0].at)).position;

  for (const Layout layout : {Layout::table, Layout::points}) {
    const CentreLine before(course);
    course = must(convertLayout(course, layout)).course;
    const CentreLine after(course);
    CHECK(glm::distance(after.at(after.distanceOf(course.objects[0].at).value()).position, objectPlace) < 1);
    std::vector<Anchor> bonuses;
    for (const Anchor& anchor : after.anchors()) {
      CHECK(before.anchorOf(anchor.id) == nullptr);
      if (!course.route.propertiesAt(anchor.index).empty()) bonuses.push_back(anchor);
    }
    REQUIRE_FALSE(bonuses.empty());
    CHECK(glm::distance(after.at(bonuses.front().begin).position, bonusPlace) < 2);
    CHECK(glm::distance(after.at(bonuses.back().end).position, bonusEnd) < 2);
  }
}

TEST_CASE("Odd courses convert, and the deviation tells what it cost", "[edit][convert]") {
  Course coarse = randomCircuit(2);
  coarse.profile = *profilePreset("pico8");
  const Course doubleBack = pointsCourse({{.x = 0, .y = 0}, {.x = 0, .y = 100}, {.x = 0, .y = 40}}, false);
  const Course twice =
      pointsCourse({{.x = 0, .y = 0}, {.x = 0, .y = 100}, {.x = 0, .y = 100}, {.x = 90, .y = 0, .radius = 0}});
  for (const Course& course : {coarse, doubleBack, twice, straight(0.5), straight(101)}) {
    CAPTURE(course.route.points().size());
    const Conversion table = must(convertLayout(course, Layout::table));
    const double moved = farthestApart(CentreLine(course), CentreLine(table.course));
    CHECK(moved < 1.5 * course.profile.segmentMetres);
    CHECK(table.deviation > moved - 0.5);
  }
}

TEST_CASE("Converting needs a road, and can be cancelled", "[edit][convert]") {
  CHECK(mentions(errorOf(convertLayout(Course{}, Layout::table)), "no road"));
  CHECK(mentions(errorOf(convertLayout(pointsCourse({{}}), Layout::table)), "no road"));
  CHECK(must(convertLayout(road03(), Layout::table)).course == road03());
  Progress progress;
  progress.cancelled = true;
  CHECK(errorOf(convertLayout(road03(), Layout::points, &progress)) == "cancelled");
}
