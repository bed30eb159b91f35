#include "core/edit/table/rises.h"

#include "core/course/records/file_version.h"
#include "core/edit/road/convert.h"
#include "core/edit/road/gates.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/pieces.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "tests/support/files.h"
#include "tests/support/hills.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

Station roadEnd(const Course& course) { return CentreLine(course).samples().back(); }

Row hillyCorner(double curve, double rise) {
  return {.count = 60, .curve = curve, .easing = Easing::easeInOut, .blend = 10, .rise = rise, .leave = 20};
}

Course hillyStage() {
  return tableCourse({{.count = 40, .rise = 5}, hillyCorner(2, -8), hillyCorner(-1, 6), {.count = 30, .curve = 1}},
                     false);
}

}  // namespace

TEST_CASE("a cut keeps every segment of rows with rise and leave", "[edit]") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Course course = randomHillyTable(seed);
    Course edited = course;
    const int segment = Dice(seed + 1).whole(0, segmentCount(course.route.rows()) - 1);
    const int index = splitAtSegment(edited, segment);
    CAPTURE(seed);
    CHECK(segmentsApart(edited, course) < 1e-6);
    CHECK(segmentCount(std::span(edited.route.rows()).first(index)) == segment);
  }
}

TEST_CASE("the parts of a split row share its rise, and the last keeps its leave", "[edit]") {
  Course course = hillyStage();
  const EditOutcome outcome = splitRow(course, 1, 20);
  REQUIRE(course.route.size() == 5);
  const Row& head = course.route.rows()[1];
  const Row& tail = course.route.rows()[2];
  // A third of the way along half a cosine, a quarter of the rise lies behind.
  CHECK(std::tuple(head.count, head.rise, head.pitch, head.leave) == std::tuple(20, -2.0, 0.0, std::optional<int>()));
  CHECK(std::tuple(tail.count, tail.rise, tail.pitch, tail.leave) == std::tuple(40, -6.0, 0.0, std::optional(20)));
  CHECK(outcome.selection == IdSet{tail.id});
  CHECK(outcome.notes.size() == 1);
  CHECK(roadsApart(course, hillyStage()) < 1e-6);
}

TEST_CASE("splitting, merging and smoothing rows with rise and leave keep the total turn and grade", "[edit]") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    Course course = randomHillyTable(seed);
    const bool hasPitch = seed % 4 < 2;
    for (Row& row : course.route.editRows()) row.pitch *= hasPitch ? 1 : 0;
    const Station before = roadEnd(course);
    Dice dice(seed);
    IdSet ids;
    for (const Row& row : course.route.rows()) {
      if (dice.chance(0.5)) ids.insert(row.id);
    }
    const int index = dice.whole(0, course.route.size() - 1);
    const int at = dice.whole(0, course.route.rows()[index].count);
    const std::array<Edit, 3> edits{[&](Course& edited) { return splitRow(edited, index, at); },
                                    [&](Course& edited) { return mergeRows(edited, ids); },
                                    [&](Course& edited) { return smoothRows(edited, ids); }};
    CAPTURE(seed);
    must(edits[seed % 3].applyTo(course));
    CHECK(roadEnd(course).s == before.s);
    CHECK(roadEnd(course).heading == near(before.heading, 1e-6));
    CHECK(roadEnd(course).grade == near(before.grade, 1e-6));
    if (!hasPitch) CHECK(roadEnd(course).z == near(before.z, 0.001));
  }
}

TEST_CASE("a merged row keeps the first name, and says that others go", "[edit]") {
  Course course = tableCourse({{.count = 5}, {.count = 5, .name = "Bridge"}, {.count = 5, .name = "Bend"}});
  CHECK(mergeRows(course, {1, 2, 3}).size() == 1);
  CHECK(course.route.rows().at(0).name == "Bridge");
}

TEST_CASE("a table with rise and leave is the same road backwards", "[edit]") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Course course = randomHillyTable(seed);
    Course reversed = course;
    CAPTURE(seed);
    must(tryEdit(reversed, reverseCourse));
    const CentreLine before(course);
    const CentreLine after(reversed);
    for (const double share : {0.0, 0.3, 0.7, 1.0}) {
      const Station was = before.at(std::min(share * before.length(), before.length() - 1e-6));
      const Station is = after.at(before.length() - was.s - (was.s == 0 ? 1e-6 : 0));
      CHECK(glm::distance(Vec3(was.position, was.z), Vec3(is.position, is.z)) < 0.01);
    }
  }
}

TEST_CASE("reversing keeps hills and corners as one row each, or says that it cannot", "[edit]") {
  Course course = hillyStage();
  SECTION("eased in and out") {
    CHECK(must(tryEdit(course, reverseCourse)).empty());
    REQUIRE(course.route.size() == 4);
    const Row& row = course.route.rows()[2];
    CHECK(std::tuple(row.curve, row.rise, row.blend, row.leave) ==
          std::tuple(-2.0, 8.0, std::optional(20), std::optional(10)));
  }
  SECTION("with an easing that no leave can be") {
    course.route.editRows()[1].easing = Easing::easeIn;
    CHECK(mentions(must(tryEdit(course, reverseCourse)).at(0).english(), "rows with a rise"));
  }
}

TEST_CASE("scaling scales rises and leaves, and another profile keeps the rises", "[edit]") {
  const Station before = roadEnd(hillyStage());
  Course scaled = hillyStage();
  must(scaleToLength(scaled, 2 * before.s));
  CHECK(scaled.route.rows()[1].leave == 40);
  CHECK(roadEnd(scaled).z == near(6, 0.001));
  CHECK(glm::distance(roadEnd(scaled).position, 2.0 * before.position) < 0.1);

  Profile profile = *profilePreset("pico8");
  profile.easeAt = GENERATE(0.0, 0.5);
  Course changed = hillyStage();
  must(changeProfileKeepingShape(changed, profile));
  CHECK(roadEnd(changed).z == near(3, 0.001));
  CHECK(roadEnd(changed).heading == near(before.heading, 1e-6));
}

TEST_CASE("many short rises keep their length and height in a profile of longer segments", "[edit]") {
  Course course = tableCourse(std::vector<Row>(100, {.count = 2, .rise = 0.1}), false);
  must(changeProfileKeepingShape(course, *profilePreset("pico8")));
  CHECK(roadEnd(course).s == near(400, 20));
  CHECK(roadEnd(course).z == near(10, 0.001));
}

TEST_CASE("a lap with rise and leave closes", "[edit]") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Course course = randomHillyTable(seed);
    CAPTURE(seed);
    must(closeLap(course));
    const CentreLine line(course);
    CHECK(line.gap().meetsInPlan());
    CHECK(line.gap().meetsInHeight());
  }
}

TEST_CASE("a lap of rises is levelled without pitch", "[edit]") {
  const double descent = GENERATE(-9.0, 0.0);
  Course course = oval();
  course.route.editRows()[0].rise = 11;
  course.route.editRows()[2].rise = descent;
  must(closeHeight(course));
  CHECK(roadEnd(course).z == near(0, 0.001));
  CHECK(std::ranges::count(course.route.rows(), 0.0, &Row::pitch) == 4);
  CHECK(course.route.rows()[0].rise == near(descent == 0 ? 11 * 0.75 : 9.9, 0.01));
}

TEST_CASE("checkpoints keep out of rows with a rise", "[edit]") {
  Course course = hillyStage();
  placeCheckpoints(course, 2);
  CHECK(std::ranges::count(course.route.rows(), Tag::checkpoint, &Row::tag) == 2);
  CHECK(countRises(course.route) == 3);
}

TEST_CASE("points become a table for a game that reads its easing elsewhere", "[edit]") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Course course = randomCircuit(seed);
    course.profile.easeAt = seed % 3 == 0 ? 1 : 0;
    const Conversion made = must(convertLayout(course, Layout::table));
    CAPTURE(seed);
    CHECK(made.deviation < 2.5);
    CHECK(CentreLine(made.course).gap().meetsInPlan());
  }
}

TEST_CASE("a table of rises becomes points, which have no names", "[edit]") {
  Course course = hillyStage();
  course.route.editRows()[1].name = "Descent";
  const Conversion made = must(convertLayout(course, Layout::points));
  CHECK(made.deviation < 1);
  CHECK(mentions(made.notes.at(0).english(), "names"));
}

TEST_CASE("a hill is made of rises only in a table that has some", "[edit]") {
  Course course = tableCourse({{.count = 100}, {.count = 20}}, false);
  SECTION("without") {
    must(raiseSegments(course, 20, 60, 3));
    CHECK(fileVersionOf(course) == 1);
  }
  SECTION("with") {
    course.route.editRows()[1].rise = 1;
    must(raiseSegments(course, 20, 60, 3));
    CHECK(countRises(course.route) == 3);
  }
  CHECK(CentreLine(course).at(80).z == near(3, 0.01));
}

TEST_CASE("a climb is laid over the selected rows, and tilts nothing", "[edit]") {
  Course course = oval();
  must(layHillsOver(course, {2, 3}, {PieceKind::climb}));
  CHECK(course.route.size() == 4);
  CHECK(CentreLine(course).at(100).z == 0);
  // 12 % at its steepest, over 200 m.
  CHECK(CentreLine(course).at(300).z == near(0.12 * 200 * 2 / pi, 0.5));
  CHECK(roadEnd(course).grade == near(0, 1e-9));
}

TEST_CASE("a corner, a climb and a descent are one row each, sized for the profile", "[edit]") {
  const auto rowOf = [](PieceKind kind, const char* profile, bool inPlan) {
    Course course{.route = Route::ofRows({}, false),
                  .games = {.topDown = inPlan, .scene = false},
                  .profile = *profilePreset(profile)};
    quietly(insertPiece(course, 0, {kind}));
    REQUIRE(course.route.size() == 1);
    return course.route.rows().front();
  };
  // That game's own medium curve is addRoad(50, 50, 50, 4, 0), and its medium hill is 24 m high.
  const Row corner = rowOf(PieceKind::corner, "javascript-racer", false);
  CHECK(std::tuple(corner.count, corner.blendCount(), corner.leaveCount(), corner.curve) ==
        std::tuple(150, 50, 50, 4.0));
  CHECK(rowOf(PieceKind::corner, "javascript-racer", true).curve == near(4, 0.01));
  CHECK(rowOf(PieceKind::corner, "classic", true).curve == near(2.5, 0.01));
  CHECK(rowOf(PieceKind::climb, "javascript-racer", false).rise == near(24, 2.5));
  CHECK(rowOf(PieceKind::descent, "classic", true).rise == -rowOf(PieceKind::climb, "classic", true).rise);
}

}  // namespace chicane::test
