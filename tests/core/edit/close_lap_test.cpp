#include "core/edit/table/close_lap.h"

#include "core/io/import/import.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

using namespace chicane;
using namespace chicane::test;

namespace {

void checkLapMeets(const Course& course) {
  REQUIRE(course.route.closed);
  const Gap gap = CentreLine(course).gap();
  CHECK(gap.plan < 0.05);
  CHECK(std::abs(gap.height) < 0.05);
  CHECK(std::abs(degrees(gap.heading)) < 0.05);
  CHECK(std::abs(degrees(gap.grade)) < 0.05);
}

bool beginsWithRoadOf(const Course& longer, const Course& shorter) {
  const std::vector<Segment> all = expandTable(longer);
  const std::vector<Segment> part = expandTable(shorter);
  return std::equal(part.begin(), part.end(), all.begin(), [](const Segment& a, const Segment& b) {
    return a.curve == b.curve && a.pitch == b.pitch && a.width == b.width;
  });
}

/// Two half turns of 64 m radius, with `extra` more segments on one straight than on the other.
Course ovalTable(int extra) {
  return tableCourse(
      {{.count = 100 + extra}, {.count = 100, .curve = pi}, {.count = 100}, {.count = 100, .curve = pi}});
}

}  // namespace

TEST_CASE("A large gap is bridged by eased rows, and the designer's road stays", "[edit][close]") {
  Course course = road03();
  must(closeLap(course));
  checkLapMeets(course);
  CHECK(beginsWithRoadOf(course, road03()));
  for (const Row& row : std::span(course.route.rows()).subspan(road03().route.rows().size()))
    CHECK(row.easing != Easing::none);
  CHECK(errorCodes(course).empty());
  CHECK(std::ranges::count(problemCodes(course), "road-overlap") == 0);

  Course again = course;
  must(closeLap(again));
  CHECK(again == course);
}

TEST_CASE("A bridge ends on the values that the first row eases from", "[edit][close]") {
  const bool closed = GENERATE(true, false);
  const Course before = tableCourse(
      {{.count = 40, .curve = 1, .easing = Easing::linear}, {.count = 30, .curve = -3, .pitch = 0.2, .width = 16}},
      closed);
  Course course = before;
  must(closeLap(course));
  checkLapMeets(course);
  CHECK(beginsWithRoadOf(course, before));
}

TEST_CASE("A small gap is spread over the curves, and straights stay straight", "[edit][close]") {
  const int extra = GENERATE(-6, 1, 5);
  Course course = ovalTable(extra);
  course.route.editRows()[1].curve = 3.1;
  must(closeLap(course));
  checkLapMeets(course);
  CHECK(segmentCount(course.route.rows()) == 400 + extra);
  CHECK(std::ranges::count(expandTable(course), 0.0, &Segment::curve) == 200 + extra);
  CHECK(std::ranges::count(expandTable(course), 0.0, &Segment::pitch) == 400 + extra);
}

TEST_CASE("One row that nearly makes a circle becomes one", "[edit][close]") {
  Course course = tableCourse({{.count = 310, .curve = 2}});
  must(closeLap(course));
  REQUIRE(course.route.rows().size() == 1);
  CHECK(course.route.rows()[0].curve == near(2 * pi / 310 / 0.01, 1e-4));
}

TEST_CASE("A start that lies straight ahead is reached without a detour", "[edit][close]") {
  Course course = ovalTable(-60);
  course.route.editRows()[1].count = course.route.editRows()[3].count = 101;
  course.route.editRows()[1].curve = course.route.editRows()[3].curve = pi * 100 / 101;
  must(closeLap(course));
  checkLapMeets(course);
  CHECK(segmentCount(course.route.rows()) <= 402 + 4);
}

TEST_CASE("200 random tables close", "[edit][close]") {
  for (unsigned seed = 1; seed <= 200; ++seed) {
    CAPTURE(seed);
    Course course = randomTable(seed);
    course.route.closed = seed % 4 != 0;
    if (seed % 5 == 0) course.route.start = {.x = 300, .y = -20, .z = 7, .heading = 130, .grade = 0.05};
    must(closeLap(course));
    checkLapMeets(course);
  }
}

TEST_CASE("Tables close in every profile, however short", "[edit][close]") {
  for (const Profile& profile : profilePresets()) {
    for (Course course :
         {tableCourse({{}}), tableCourse({{.count = 3, .curve = 1, .pitch = 1}}), road03(), randomTable(3)}) {
      CAPTURE(profile.name, course.route.rows().size());
      course.profile = profile;
      must(closeLap(course));
      checkLapMeets(course);
    }
  }
}

TEST_CASE("The articles' tables close", "[edit][close][real]") {
  for (const Path& file : realFiles("tables")) {
    if (file.stem() != "road03" && file.stem() != "ps3d_06") continue;
    Course course = must(importFile(file)).course;
    must(closeLap(course));
    checkLapMeets(course);
  }
}

TEST_CASE("A lap that cannot close is left as it was", "[edit][close]") {
  const auto [before, cause] = GENERATE(table<Course, std::string>(
      {{Course{}, "no road"}, {straight(100), "three points"}, {tableCourse({{.count = 200'000}}), "limit"}}));
  Course course = before;
  CHECK(mentions(errorOf(closeLap(course)), cause));
  CHECK(course == before);
}

TEST_CASE("Points close without a second point on the first", "[edit][close]") {
  Course course = pointsCourse({{.x = 0, .y = 0}, {.x = 0, .y = 300}, {.x = 300, .y = 0}, {.x = 0, .y = 0}}, false);
  must(closeLap(course));
  CHECK(course.route.closed);
  CHECK(course.route.points().size() == 3);
}

TEST_CASE("Closing on the first point keeps what the last point and its road had", "[edit][close]") {
  const double gap = GENERATE(0.0, 2.0);
  Course course = pointsCourse({{}, {.y = 300}, {.x = 300, .y = 300}, {.x = 300}, {.x = gap}}, false);
  Point& last = course.route.editPoints().back();
  last.tag = Tag::checkpoint;
  last.properties = {{"prize", 5.0}};
  course.objects = {{.id = 20, .at = {4, 0.5}, .offset = 12}, {.id = 21, .at = {5, 0}, .offset = 12}};
  course.zones = {{.id = 22, .stretch = {{4, 0.25}, {4, 0.75}}, .surface = "ice"}};
  const CentreLine before(course);
  const Course open = course;

  std::string told;
  for (const Message& note : must(closeLap(course))) told += note.english();
  CHECK(mentions(told, "checkpoint"));
  CHECK(mentions(told, "now has its properties"));
  REQUIRE(course.route.size() == 4);
  CHECK(course.route.points().front().properties == Properties{{"prize", 5.0}});
  CHECK(course.zones.size() == 1);
  REQUIRE(course.objects.size() == 2);
  // The first point becomes a corner, which takes the road a little way from it.
  const CentreLine after(course);
  for (int i = 0; i < 2; ++i) {
    const Vec2 was = before.at(before.distanceOf(open.objects[i].at).value()).position;
    const Vec2 is = after.at(after.distanceOf(course.objects[i].at).value()).position;
    CHECK(glm::distance(was, is) < Point().radius / 2);
  }
}

TEST_CASE("Levelling a lap changes no curve", "[edit][close]") {
  for (unsigned seed = 0; seed <= 60; ++seed) {
    CAPTURE(seed);
    const Course before = seed == 0 ? tableCourse({{.count = 50, .curve = 1, .pitch = 0.3}}) : randomTable(seed);
    Course course = before;
    must(closeHeight(course));
    const Gap gap = CentreLine(course).gap();
    CHECK(std::abs(gap.height) < 0.05);
    CHECK(std::abs(gap.grade) < 1e-3);
    CHECK(std::ranges::equal(expandTable(course), expandTable(before),
                             [](const Segment& a, const Segment& b) { return std::abs(a.curve - b.curve) < 1e-6; }));
  }
}
