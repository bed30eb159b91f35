#include "core/check/problems.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

std::vector<Problem> allProblemsOf(const Course& course) {
  Assets assets;
  return findProblems(Track(course), assets);
}

using Codes = std::vector<std::string_view>;

Codes codesIn(const Course& course) {
  Codes codes;
  for (const Problem& problem : allProblemsOf(course)) codes.push_back(problem.code);
  return codes;
}

/// The course has this one problem, which its fix ends if it has one.
void checkSoleProblem(Course course, std::string_view code, Id id, double s, bool hasFix) {
  REQUIRE(codesIn(course) == Codes{code});
  const Problem problem = allProblemsOf(course).front();
  CHECK(problem.id == id);
  CHECK(problem.s == near(s, 2.5));
  REQUIRE(problem.fix.has_value() == hasFix);
  if (!hasFix) return;
  must(problem.fix->edit.applyTo(course));
  CHECK(codesIn(course).empty());
}

bool reports(const Course& course, std::string_view code) { return std::ranges::count(codesIn(course), code) > 0; }

}  // namespace

TEST_CASE("a zone or an area that leaves no way is road-blocked", "[check]") {
  Course course = straight(1000);
  addLava(course);
  const std::string surface = GENERATE("wall", "off", "lava");
  SECTION("a zone") {
    const Id id = addZoneBetween(course, 301, 301.5, {.surface = surface});
    // The shoulders lead round it.
    CHECK(codesIn(course).empty());
    course.road.shoulder = 0;
    checkSoleProblem(course, "road-blocked", id, 301, true);
  }
  SECTION("an area") {
    const Id id = addAreaOver(course, {{-20, 300}, {20, 330}}, surface);
    checkSoleProblem(course, "road-blocked", id, 300, false);
  }
  SECTION("two halves that overlap") {
    course.road.shoulder = 0;
    addZoneBetween(course, 300, 350, {.surface = surface, .across = Vec2(-6, 1)});
    addZoneBetween(course, 380, 400, {.surface = surface, .across = Vec2(-1, 6)});
    CHECK(codesIn(course).empty());
    addZoneBetween(course, 350, 380, {.surface = surface, .across = Vec2(-1, 1)});
    CHECK(codesIn(course) == Codes{"road-blocked"});
  }
}

TEST_CASE("a jump that does not carry the car over is jump-too-short", "[check]") {
  const auto withGapUpTo = [](double end) {
    Course course = straight(1000);
    addLava(course);
    addZoneBetween(course, 500, 504, {.surface = "jump"});
    addAreaOver(course, {{-20, 510}, {20, end}}, "lava");
    return course;
  };
  // One second at 60 m/s.
  CHECK(codesIn(withGapUpTo(555)).empty());
  const Course wide = withGapUpTo(570);
  checkSoleProblem(wide, "jump-too-short", wide.areas[0].id, 561, false);
}

TEST_CASE("a strip beside the road, or of no width, is strip-off-road", "[check]") {
  Course course = straight(1000);
  addZoneBetween(course, 50, 60, {.surface = "ice", .across = Vec2(5, 9)});
  const Vec2 across = GENERATE(Vec2(7, 9), Vec2(-6, -40), Vec2(1, 1));
  const Id id = addZoneBetween(course, 100, 200, {.surface = "ice", .across = across});
  checkSoleProblem(course, "strip-off-road", id, 100, true);
}

TEST_CASE("a step down in width is an abrupt-narrowing", "[check]") {
  Course course = straight(1000);
  const double width = GENERATE(6, 20);
  const Id id = addZoneBetween(course, 100, 200, {.width = width, .ramp = 0});
  checkSoleProblem(course, "abrupt-narrowing", id, width < 12 ? 100 : 200, true);
}

TEST_CASE("an area over a tunnel's wall is area-opens-tunnel", "[check]") {
  Course course = straight(1000);
  const Id id = addAreaOver(course, {{5, 120}, {30, 150}}, "water");
  addZoneBetween(course, 100, 200, {.walls = true});
  CHECK(codesIn(course).empty());
  addZoneBetween(course, 100, 200, {.cover = Cover::bridge});
  CHECK(codesIn(course).empty());
  addZoneBetween(course, 100, 200, {.cover = Cover::tunnel});
  checkSoleProblem(course, "area-opens-tunnel", id, 120, false);
}

TEST_CASE("a corner is too tight for the width that a zone gives it", "[check]") {
  Course course = pointsCourse({{.y = -400}, {.radius = 10}, {.x = 400}}, false);
  CHECK_FALSE(reports(course, "corner-too-tight"));
  addZoneBetween(course, 300, 500, {.width = 30});
  CHECK(reports(course, "corner-too-tight"));
}

TEST_CASE("only the shoulder that faces another stretch makes a shortcut", "[check]") {
  const auto withShoulder = [](Side side) {
    // The way back lies 30 m to the right.
    Course course = pointsCourse({{}, {.y = 500, .radius = 15}, {.x = 30, .y = 500, .radius = 15}, {.x = 30}}, false);
    addZoneBetween(course, 100, 300, {.side = side, .shoulder = 20});
    return course;
  };
  CHECK(reports(withShoulder(Side::right), "shortcut"));
  CHECK_FALSE(reports(withShoulder(Side::left), "shortcut"));
}

TEST_CASE("in a flat course a bridge or a tunnel makes a crossing no overlap", "[check]") {
  Course course = figureEight();
  course.profile.flat = true;
  REQUIRE(reports(course, "road-overlap"));
  const double s = stretchesUnder(Track(course), {0.1, 0.2}).front().s;
  addZoneBetween(course, s - 40, s + 40, {.cover = GENERATE(Cover::bridge, Cover::tunnel)});
  CHECK_FALSE(reports(course, "road-overlap"));
  // With heights, the two roads would cut through each other.
  course.profile.flat = false;
  CHECK(reports(course, "road-overlap"));
}

TEST_CASE("an object over a tunnel or under a bridge is not on the road", "[check]") {
  Course course = straight(1000);
  const Cover cover = GENERATE(Cover::bridge, Cover::tunnel);
  addZoneBetween(course, 100, 200, {.cover = cover});
  course.objects = {{.y = 150, .z = cover == Cover::tunnel ? 10.0 : -10.0}};
  CHECK_FALSE(reports(course, "scenery-on-road"));
  course.objects.edit()[0].z = 0;
  CHECK(reports(course, "scenery-on-road"));
}

TEST_CASE("random zones that leave a lane block no road, and tunnels and bridges add no problem", "[check]") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    CHECK_FALSE(reports(randomZonedCourse(seed), "road-blocked"));
    Course course = randomCircuit(seed);
    const Codes before = codesIn(course);
    addZoneBetween(course, 50, 250, {.cover = Cover::tunnel});
    addZoneBetween(course, 300, 500, {.cover = Cover::bridge});
    CHECK(codesIn(course) == before);
  }
}

}  // namespace chicane::test
