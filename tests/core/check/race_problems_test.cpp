#include "core/check/fixes.h"
#include "core/course/item_kinds.h"
#include "core/edit/road/branches.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/import/import.h"
#include "tests/support/branches.h"
#include "tests/support/files.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

std::vector<Problem> problemsCoded(const Course& course, std::string_view code) {
  std::vector<Problem> problems = findRoadProblems(Track(course));
  std::erase_if(problems, [&](const Problem& problem) { return problem.code != code; });
  return problems;
}

/// Fixes all problems of each kind in turn, and returns how many are left in the end.
std::size_t leftAfterFixingAll(Course course) {
  std::map<std::string_view, Severity> kinds;
  for (const Problem& problem : findRoadProblems(Track(course))) kinds[problem.code] = problem.severity;
  for (const auto& [code, severity] : kinds) {
    std::map<std::string_view, int> gained;
    for (const Problem& problem : findRoadProblems(Track(course))) --gained[problem.code];
    std::ignore = fixAll(course, code);
    for (const Problem& problem : findRoadProblems(Track(course))) {
      if (problem.severity <= severity) CHECK(++gained[problem.code] <= 0);
    }
  }
  return findRoadProblems(Track(course)).size();
}

}  // namespace

TEST_CASE("a branch that cannot join, or that crosses road, is an error", "[check]") {
  Course course = straightWithBypass();
  CHECK(findRoadProblems(Track(course)).empty());

  SECTION("in a tunnel") {
    addZoneBetween(course, 280, 340, {.cover = Cover::tunnel});
    REQUIRE(problemsCoded(course, "branch-cannot-join").size() == 1);
    CHECK(problemsCoded(course, "branch-cannot-join")[0].s == near(300, 0.01));
  }
  SECTION("backwards") {
    std::swap(course.branches.edit()[0].from, course.branches.edit()[0].to);
    CHECK(problemsCoded(course, "branch-cannot-join").size() == 1);
  }
  SECTION("over the main road, until it is raised") {
    course.branches.edit()[0].points[1].offset = -40;
    REQUIRE(problemsCoded(course, "branch-crosses-road").size() == 1);
    CHECK(problemsCoded(course, "branch-crosses-road")[0].s == near(500, 30));
    for (BranchPoint& point : course.branches.edit()[0].points) point.z = 6;
    CHECK(problemsCoded(course, "branch-crosses-road").empty());
  }
}

TEST_CASE("things on the road are a problem only where they close it", "[check]") {
  Course course = straightWithBypass();
  for (const char* const kind : {"coin", "item-box", "oil", "cone"}) addObjectAt(course, kind, 100, 3);
  CHECK(findRoadProblems(Track(course)).empty());

  course.structures.edit().push_back({.y = 200, .width = 40});
  assignIds(course);
  REQUIRE(problemsCoded(course, "road-blocked").size() == 1);
  CHECK(problemsCoded(course, "road-blocked")[0].s == near(200, 10));
}

TEST_CASE("a course that cannot be finished in time is an error, with a fix", "[check]") {
  Course course = straightWithBypass();
  // The first 500 m take 10.5 s, and the rest 8.3 s.
  course.timeLimit = 19;
  CHECK(problemsCoded(course, "out-of-time").empty());
  course.timeLimit = 10;
  REQUIRE(problemsCoded(course, "out-of-time").size() == 1);
  CHECK(problemsCoded(course, "out-of-time")[0].s == near(500, 0.01));
  must(applyFix(course, problemsCoded(course, "out-of-time")[0]));
  CHECK(problemsCoded(course, "out-of-time").empty());
}

TEST_CASE("a corner tighter than the car, and a start in a corner, are reported", "[check]") {
  Course course = rectangle();
  course.handling.turningRadius = 80;
  CHECK(problemsCoded(course, "corner-tighter-than-car").size() == 4);
  course.handling.turningRadius = 41;
  CHECK(problemsCoded(course, "corner-tighter-than-car").empty());

  CHECK(problemsCoded(course, "start-in-corner").empty());
  must(moveStart(course, 140));
  REQUIRE(problemsCoded(course, "start-in-corner").size() == 1);
  must(applyFix(course, problemsCoded(course, "start-in-corner")[0]));
  CHECK(problemsCoded(course, "start-in-corner").empty());
}

TEST_CASE("no fix raises a problem as severe as its own, on crowded corners", "[check]") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Course course = randomCircuit(seed);
    course.road.width = 16;
    must(scaleToLength(course, 500));
    CAPTURE(seed);
    CHECK(leftAfterFixingAll(course) <= findRoadProblems(Track(course)).size());
  }
}

TEST_CASE("Fix all changes nothing once it is cancelled", "[check]") {
  Course course = rectangle();
  course.road.width = 16;
  must(scaleToLength(course, 200));
  const std::vector<Problem> problems = findRoadProblems(Track(course));
  const auto mendable = std::ranges::find_if(problems, [](const Problem& each) { return each.fix.has_value(); });
  REQUIRE(mendable != problems.end());
  const Course before = course;
  Progress progress;
  progress.cancelled = true;
  const Result<Notes> fixed = fixAll(course, mendable->code, &progress);
  REQUIRE_FALSE(fixed.has_value());
  CHECK(fixed.error().english() == "It was cancelled.");
  CHECK(course == before);
}

TEST_CASE("Fix all mends many of Monaco's problems, and raises none as severe", "[check][real]") {
  Course course = must(importFile(realInput("geojson/mc-1929.geojson"))).course;
  if (GENERATE(false, true)) must(scaleToLength(course, 1500));
  const std::size_t before = findRoadProblems(Track(course)).size();
  const std::size_t after = leftAfterFixingAll(course);
  CHECK(after < before);
}

}  // namespace chicane::test
