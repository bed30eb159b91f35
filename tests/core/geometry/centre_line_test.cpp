#include "core/geometry/centre_line.h"

#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("every easing and blend expands as the vectors say", "[geometry]") {
  const std::vector<Segment> segments = expandTable(load(sourcePath("tests/data/vectors/easing.course.json")));
  const auto expected = readVectors("easing-segments.csv");
  REQUIRE(segments.size() == expected.size());
  for (std::size_t i = 0; i < segments.size(); ++i) {
    CHECK(segments[i].curve == near(expected[i].at("curve"), 1e-6));
    CHECK(segments[i].pitch == near(expected[i].at("pitch"), 1e-6));
  }
}

TEST_CASE("an open table's first row eases from zero", "[geometry]") {
  const auto segments =
      expandTable(tableCourse({{.count = 2, .curve = 4, .easing = Easing::linear}, {.count = 1, .curve = 8}}, false));
  CHECK(segments[0].curve == near(1));
  CHECK(segments[1].curve == near(3));
}

TEST_CASE("the article's table lies where the vectors say", "[geometry]") {
  const CentreLine line(road03());
  const auto expected = readVectors("road03-centreline.csv");
  REQUIRE(line.samples().size() == expected.size());
  for (const auto& row : expected) {
    const Station station = line.at(row.at("s"));
    CHECK(glm::distance(station.position, Vec2(row.at("x"), row.at("y"))) < 0.01);
    CHECK(station.z == near(row.at("z"), 0.01));
    CHECK(wrapAngle(station.heading - radians(row.at("heading"))) == near(0, 1e-6));
  }
  CHECK(line.gap().plan == near(std::hypot(175.29541, 474.38703), 0.01));
  CHECK_FALSE(line.loops());
}

TEST_CASE("corners have the tangents and lengths of the vectors", "[geometry]") {
  for (const auto& row : readVectors("corners.csv")) {
    for (const double side : {1.0, -1.0}) {
      const Vec2 end = directionOf(side * radians(row.at("turn_degrees"))) * 500.0;
      const CentreLine line(pointsCourse(
          {{.y = -500}, {.radius = row.at("radius"), .transition = row.at("transition")}, {.x = end.x, .y = end.y}},
          false));
      CHECK(line.corners()[1].tangent == near(row.at("tangent_length"), 1e-3));
      CHECK(line.length() == near(1000 - 2 * row.at("tangent_length") + row.at("path_length"), 1e-3));
      const double exit = 500 - row.at("tangent_length") + row.at("path_length");
      CHECK(glm::distance(line.at(exit - 1e-4).position, end * (row.at("tangent_length") / 500)) < 1e-3);
    }
  }
}

TEST_CASE("a lap begins at the middle of the start's corner", "[geometry]") {
  Course course = rectangle();
  CHECK(CentreLine(course).length() == near(1000 - 8 * 40 + 2 * pi * 40));
  course.route.editPoints()[0].tag = Tag::none;
  course.route.editPoints()[2].tag = Tag::start;
  const Station start = CentreLine(course).at(0);
  CHECK(glm::distance(start.position, Vec2(160, 260) + 40 / std::sqrt(2)) < 1e-9);
  CHECK(degrees(start.heading) == near(135));
}

TEST_CASE("corners shrink just enough to fit", "[geometry]") {
  // The short leg halves two corners; the third then gets the 70 m that is left of its leg.
  const CentreLine line(pointsCourse({{.x = 0, .y = -500},
                                      {.x = 0, .y = 0, .radius = 60},
                                      {.x = 60, .y = 0, .radius = 60},
                                      {.x = 60, .y = 100, .radius = 80},
                                      {.x = 600, .y = 100}},
                                     false));
  CHECK(line.corners()[1].radius == near(30));
  CHECK(line.corners()[2].radius == near(30));
  CHECK(line.corners()[3].radius == near(70));
  CHECK(line.corners()[3].shrunk);
}

TEST_CASE("real circuits have their published lengths", "[geometry][real]") {
  const std::map<std::string, double> lengths{{"Monza", 5790.4}, {"Suzuka", 5804.4}, {"Norisring", 2296.4}};
  for (const Path& file : realFiles("courses")) {
    const Course course = load(file);
    if (lengths.contains(course.name)) CHECK(CentreLine(course).length() == near(lengths.at(course.name), 0.5));
  }
}

TEST_CASE("any circuit is unbroken, turns once, and keeps within its points' heights", "[geometry]") {
  const Course course = randomCircuit(GENERATE(range(0U, 40U)));
  const CentreLine line(course);
  const auto samples = line.samples();
  double worstStep = 0;
  double worstOvershoot = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    worstStep = std::max(worstStep,
                         std::abs(glm::distance(samples[i].position, samples[i - 1].position) - line.sampleSpacing()));
    const Anchor& anchor = line.anchorAt(samples[i].s);
    const auto [low, high] = std::minmax(course.route.points()[anchor.index].z,
                                         course.route.points()[(anchor.index + 1) % course.route.points().size()].z);
    worstOvershoot = std::max({worstOvershoot, low - samples[i].z, samples[i].z - high});
  }
  CHECK(worstStep < 0.02);
  CHECK(worstOvershoot < 1e-9);
  CHECK(glm::distance(samples.front().position, samples.back().position) < 1e-5);

  Segment total;
  for (const Segment& segment : line.segments()) total = {total.curve + segment.curve, total.pitch + segment.pitch};
  CHECK(std::abs(total.curve) * 0.01 == near(2 * pi, 1e-6));
  CHECK(total.pitch == near(0, 1e-6));
  CHECK(std::ssize(line.segments()) == std::lround(line.length() / 2));
}

TEST_CASE("degenerate layouts give a finite road or none", "[geometry]") {
  const bool closed = GENERATE(true, false);
  CHECK(CentreLine(tableCourse({}, closed)).empty());
  CHECK(CentreLine(pointsCourse({}, closed)).empty());
  CHECK(CentreLine(pointsCourse({{.x = 5}}, closed)).empty());
  CHECK(CentreLine(pointsCourse({{.x = 5}, {.x = 5}}, closed)).empty());

  SECTION("all points in line") {
    CHECK(CentreLine(pointsCourse({{.y = 0}, {.y = 50}, {.y = 100}}, closed)).length() == near(closed ? 200 : 100));
  }
  SECTION("a leg that doubles back by exactly 180 degrees") {
    CHECK(CentreLine(pointsCourse({{.y = 0}, {.y = 100}, {.y = 40}}, closed)).length() == near(closed ? 200 : 160));
  }
  SECTION("a point on its neighbour") {
    Course course = rectangle();
    course.route.closed = closed;
    const double before = CentreLine(course).length();
    addPointAt(course, 2, course.route.points()[1]);
    CHECK(CentreLine(course).length() == near(before));
  }
}

TEST_CASE("a flat game ignores pitch and keeps it", "[geometry]") {
  Course course = road03();
  course.profile.flat = true;
  CHECK(CentreLine(course, RoadValues::asInGame).at(630).z == 0);
  CHECK(CentreLine(course).at(630).z == near(148));
}

}  // namespace chicane::test
