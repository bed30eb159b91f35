#include "core/track/framing.h"

#include "core/check/fixes.h"
#include "core/check/problems.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("Any course can be fitted to its frame, and then fills it", "[track]") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Course course = seed == 0       ? load(sourcePath("samples/kart-circuit.course.json"))
                    : seed % 2 == 0 ? randomCircuit(seed)
                                    : randomTable(seed);
    course.frame = {.west = 5000, .north = -300, .width = 1024, .height = 800, .cell = 1};
    must(tryEdit(course, [](Course& edited) { return fitToFrame(edited, Fitting::fill); }));
    const Box paving = boundsOfPaving(Track(course));
    const Box area = course.frame.area();
    CHECK(area.contains(paving.low));
    CHECK(area.contains(paving.high));
    CHECK(std::max(paving.size().x / 1024, paving.size().y / 800) > 0.85);
  }
}

TEST_CASE("Leaving the frame is a problem, whose fix only moves a course that is small enough", "[track]") {
  Course course = rectangle();
  course.frame = frameAround(Track(course), 1024);
  CHECK(course.frame.cell == 0.5);
  CHECK(glm::distance(course.frame.area().centre(), Vec2(100, 150)) < 0.5);
  CHECK(frameAround(Track(course), 256).cell == 2);
  CHECK(std::ranges::count(findRoadProblems(Track(course)), "outside-frame", &Problem::code) == 0);

  // The road and its shoulder reach 8 m west of the origin.
  course.frame.west = 2;
  const std::vector<Problem> problems = findRoadProblems(Track(course));
  REQUIRE(problems.front().code == "outside-frame");
  CHECK(mentions(problems.front().message.english(), "10.0 m"));
  must(applyFix(course, problems.front()));
  CHECK(CentreLine(course).length() == near(CentreLine(rectangle()).length(), 1e-3));
  CHECK(std::ranges::count(findRoadProblems(Track(course)), "outside-frame", &Problem::code) == 0);
}

}  // namespace chicane::test
