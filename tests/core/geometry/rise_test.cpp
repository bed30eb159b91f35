#include "core/geometry/centre_line.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"

namespace chicane::test {

TEST_CASE("a row ends within 1 mm of its rise at an unchanged grade, for any count, curve and easing", "[geometry]") {
  Dice dice(1);
  for (const Profile& profile : profilePresets()) {
    for (int count = 2; count < 400; count += 1 + count / 8) {
      for (int easing = 0; easing < 5; ++easing) {
        const double rise = dice.between(-200, 200);
        Row row{.count = count, .curve = dice.between(-3, 3), .easing = static_cast<Easing>(easing), .rise = rise};
        if (dice.chance(0.5)) row.leave = dice.whole(0, count);
        if (dice.chance(0.5)) row.blend = dice.whole(0, count);
        Course course = tableCourse({row, {.count = 500, .easing = Easing::linear}}, false);
        course.profile = profile;
        course.profile.easeAt = dice.whole(0, 2) / 2.0;
        course.route.start.grade = 0.05;
        const CentreLine line(course);
        CAPTURE(profile.name, count, easing);
        for (const double s : {count * profile.segmentMetres, line.length()}) {
          CHECK(line.at(s).z == near(0.05 * s + rise, 0.001));
          CHECK(line.at(s).grade == near(0.05, 1e-9));
        }
      }
    }
  }
}

TEST_CASE("a rise is half a cosine", "[geometry]") {
  const CentreLine line(tableCourse({{.count = 30, .rise = 12}}, false));
  for (int boundary = 0; boundary <= 30; ++boundary)
    CHECK(line.at(2 * boundary).z == near(6 * (1 - std::cos(pi * boundary / 30)), 1e-9));
}

TEST_CASE("a leave returns the curve to 0, from which the next row eases", "[geometry]") {
  Course course = tableCourse({{.count = 6, .curve = 4, .easing = Easing::linear, .leave = 2},
                               {.count = 2, .curve = 2, .easing = Easing::linear, .leave = 0},
                               {.count = 2, .curve = -2, .easing = Easing::linear}},
                              false);
  course.profile.easeAt = 0;
  const std::vector<double> curves{0, 1, 2, 3, 4, 2, 0, 1, 0, -1};
  const std::vector<Segment> segments = expandTable(course);
  REQUIRE(segments.size() == curves.size());
  for (std::size_t i = 0; i < curves.size(); ++i) CHECK(segments[i].curve == near(curves[i], 1e-12));
}

}  // namespace chicane::test
