#include "core/edit/whole/whole_course.h"

#include "core/course/item_kinds.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

/// With an object, a rule and two changes of theme.
Course furnished(Course course) {
  const CentreLine line(course);
  const auto at = [&](double share) { return line.placeAt(share * line.length()); };
  course.objects.edit().push_back({.at = at(0.37), .offset = 12});
  course.scenery.edit().push_back({.stretch = {at(0.5)}, .side = Side::left, .spacing = 10});
  course.themeChanges = {{at(0.7), "desert"}, {at(0.3), "coast"}};
  assignIds(course);
  return course;
}

/// The object, the themes and the rule's stretch are where they were in the world.
void checkFurnitureStays(const Course& old, const Course& edited) {
  const Track before(old);
  const Track after(edited);
  CHECK(glm::distance(before.singleObjects().back().position, after.singleObjects().back().position) < 0.01);
  for (const double share : {0.05, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.95}) {
    const Station station = before.line().at(share * before.line().length());
    CAPTURE(share);
    CHECK(after.themeAt(after.index().nearest(station.position).s).name == before.themeAt(station.s).name);
    const auto trees = sceneryIn(after, Box::around(station.beside(-12), 8));
    CHECK((std::ranges::count(trees, old.scenery[0].id, &Placement::source) > 0) == (share > 0.5));
  }
}

Course tableOrPoints(unsigned seed) {
  Course course = seed % 2 == 0 ? randomTable(seed) : randomCircuit(seed);
  course.route.closed = seed % 3 != 0;
  if (course.route.rows().size() > 2) course.route.editRows()[2].tag = Tag::checkpoint;
  return course;
}

}  // namespace

TEST_CASE("a reversed course is the same road the other way, with the same gates", "[edit]") {
  for (unsigned seed = 0; seed < 120; ++seed) {
    Course course = tableOrPoints(seed);
    const Track before(course);
    std::ignore = reverseCourse(course);
    const Track after(course);
    const double length = before.line().length();
    CAPTURE(seed);
    REQUIRE(after.line().length() == near(length, 1e-6));
    for (const double share : {0.0, 0.21, 0.5, 0.83, 1.0}) {
      const Station old = before.line().at(share * length);
      const Station now = after.line().at((1 - share) * length);
      CHECK(glm::distance(Vec3(old.position, old.z), Vec3(now.position, now.z)) < 0.01);
    }
    const auto gates = after.gates();
    REQUIRE(gates.size() == before.gates().size());
    for (const Gate& gate : before.gates()) {
      if (gate.number == 0) continue;
      CHECK(gates[gates.size() - gate.number - (course.route.closed ? 0 : 1)].s == near(length - gate.s, 1e-6));
    }
  }
}

TEST_CASE("a reversed table stays as short as it was", "[edit]") {
  Course course = tableCourse({{.count = 20, .easing = Easing::easeOut, .blend = 5},
                               {.count = 30, .curve = 2, .easing = Easing::easeIn, .blend = 8},
                               {.count = 9, .curve = -1, .pitch = 1}});
  const Course original = course;
  std::ignore = reverseCourse(course);
  CHECK(course.route.rows().size() <= 4);
  std::ignore = reverseCourse(course);
  CHECK(segmentsApart(course, original) < 1e-9);
}

TEST_CASE("scenery and themes stay where they stand when the lap is reversed or starts elsewhere", "[edit]") {
  const Course old = furnished(GENERATE(oval(), rectangle()));
  Course course = old;
  SECTION("reversed") { std::ignore = reverseCourse(course); }
  SECTION("started elsewhere") {
    must(moveStart(course, GENERATE(0.0, 0.1, 0.4, 0.6, 0.9) * CentreLine(old).length()));
  }
  checkFurnitureStays(old, course);
}

TEST_CASE("a mirrored course swaps left and right, and twice is no change", "[edit]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Course original = furnished(tableOrPoints(seed));
    original.route.start.heading = seed % 2 == 0 ? 33.3 : 0;
    original.structures.edit().push_back({.id = 900, .kind = StructureKind::ramp, .x = 40, .heading = 70});
    original.quads.edit().push_back({.id = 901, .corners = {{{0, 0, 0}, {4, 0, 0}, {4, 3, 1}, {0, 3, 1}}}});
    Course course = original;
    mirrorCourse(course);
    const Track before(original);
    const Track after(course);
    const double twiceAxis = before.line().at(0).position.x + after.line().at(0).position.x;
    const auto error = [&](Vec2 old, Vec2 now) { return glm::distance(Vec2(twiceAxis - old.x, old.y), now); };
    const double s = before.line().length() * 0.8;
    CAPTURE(seed);
    CHECK(error(before.line().at(s).position, after.line().at(s).position) < 1e-3);
    CHECK(error(must(allScenery(before)).front().position, must(allScenery(after)).front().position) < 1e-3);
    CHECK(error(must(allScenery(before)).back().position, must(allScenery(after)).back().position) < 1e-3);
    for (const int quad : {0, 1}) {
      CHECK(error(before.sceneQuads()[quad].centre, after.sceneQuads()[quad].centre) < 1e-2);
      CHECK(after.sceneQuads()[quad].normal.z == near(before.sceneQuads()[quad].normal.z, 1e-3));
    }
    mirrorCourse(course);
    CHECK(course == original);
  }
}

TEST_CASE("a scaled course has the length asked for, the same shape and the same grades", "[edit]") {
  const double factor = GENERATE(0.6, 2.5);
  for (unsigned seed = 0; seed < 60; ++seed) {
    Course course = tableOrPoints(seed);
    const CentreLine before(course);
    must(scaleToLength(course, factor * before.length()));
    const CentreLine after(course);
    const auto chord = [](const CentreLine& line) {
      return line.at(line.length() * 0.6).position - line.at(0).position;
    };
    CAPTURE(seed, factor);
    CHECK(after.length() == near(factor * before.length(), course.route.rows().empty() ? 0.05 : 2));
    CHECK(after.samples().back().heading == near(before.samples().back().heading, 1e-4));
    CHECK(after.samples().back().grade == near(before.samples().back().grade, 1e-4));
    CHECK(glm::distance(chord(after), factor * chord(before)) < 0.01 * after.length() + 2);
  }
}

TEST_CASE("a lap that met itself still does after scaling or a change of profile", "[edit]") {
  Course course = oval();
  SECTION("scaled") { must(scaleToLength(course, 733)); }
  SECTION("pico8") { must(changeProfileKeepingShape(course, *profilePreset("pico8"))); }
  CHECK(CentreLine(course).loops());
}

TEST_CASE("a length that cannot be had is refused, and changes nothing", "[edit]") {
  const Course original = GENERATE(oval(), rectangle());
  Course course = original;
  CHECK(mentions(errorOf(scaleToLength(course, GENERATE(0.0, -5.0, 1e12, std::nan("")))), "500 km"));
  CHECK(course == original);
}

TEST_CASE("a change of profile keeps the road's shape", "[edit]") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    const Course original = randomTable(seed);
    const Station end = CentreLine(original).samples().back();
    CAPTURE(seed);
    Course course = original;
    must(changeProfileKeepingShape(course, *profilePreset("javascript-racer")));
    CHECK(roadsApart(course, original) < 0.02);
    CHECK(CentreLine(course).samples().back().z == near(end.z, 0.01));

    // With 10 m segments, each corner may begin 5 m early or late.
    must(changeProfileKeepingShape(course, *profilePreset("pico8")));
    CHECK(CentreLine(course).samples().back().heading == near(end.heading, 1e-4));
    CHECK(roadsApart(course, original) < 10 + 0.05 * end.s);
  }
}

TEST_CASE("moving the start leaves the road in place", "[edit]") {
  const Course original = GENERATE(oval(), rectangle());
  Course course = original;
  must(moveStart(course, 260));
  CHECK(glm::distance(CentreLine(course).at(0).position, CentreLine(original).at(260).position) < 1e-3);
  CHECK(roadsApart(course, original) < 0.02);
  CHECK(Track(course).gates().size() == 2);

  course.route.closed = false;
  CHECK(mentions(errorOf(moveStart(course, 10)), "open course"));
}

TEST_CASE("opening or closing a table keeps every segment, and points open at their start", "[edit]") {
  for (unsigned seed = 0; seed < 60; seed += 2) {
    const Course original = tableOrPoints(seed);
    Course course = original;
    std::ignore = setClosed(course, !original.route.closed);
    CHECK(course.route.closed != original.route.closed);
    CHECK(segmentsApart(course, original) < 1e-6);
  }
  Course course = rectangle();
  std::swap(course.route.editPoints()[0].tag, course.route.editPoints()[3].tag);
  std::ignore = setClosed(course, false);
  CHECK(CentreLine(course).at(0).position == Vec2(200, 150));
}

TEST_CASE("moving the start onto a checkpoint says that it is gone", "[edit]") {
  Course course = GENERATE(rectangle(), oval());
  if (course.route.isTable()) course.route.setTag(2, Tag::checkpoint);
  const Ruler ruler(course);
  const auto isCheckpoint = [&](const Anchor& anchor) { return course.route.tagAt(anchor.index) == Tag::checkpoint; };
  const Notes notes = must(moveStart(course, std::ranges::find_if(ruler.anchors(), isCheckpoint)->begin));
  REQUIRE(notes.size() == 1);
  CHECK(mentions(notes[0].english(), "checkpoint"));
}

}  // namespace chicane::test
