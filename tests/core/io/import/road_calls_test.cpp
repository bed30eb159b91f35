#include <fmt/format.h>

#include "core/io/export/export.h"
#include "tests/core/io/import/text_support.h"
#include "tests/support/courses.h"

namespace chicane::test {
namespace {

const std::string racerHelpers = R"(
  var ROAD = {
    LENGTH: { NONE: 0, SHORT: 10, MEDIUM: 30 }, // the designer's own
    HILL:   { NONE: 0, MEDIUM: 2 * 8 },
    CURVE:  { EASY: 1.5, MEDIUM: 3, },
  };
  function addRoad(enter, hold, leave, curve, y) { for (n = 0; n < enter; n++) addSegment(curve, y); }
  function addStraight(num) { num = num || ROAD.LENGTH.MEDIUM; addRoad(num, num, num, 0, 0); }
  var addHill = function(num, height) { addRoad(num, num, num, 0, height); };
  function addBumps() { addRoad(10, 10, 10, 0, 5); }
  function reset() { if (segments.length == 0) resetRoad(); }
)";

std::string callsFor(const Course& course) {
  Assets assets;
  return must(makeExport(Track(course), assets, "javascript-racer", {}, "road.js")).files[0].bytes;
}

}  // namespace

TEST_CASE("Each call is one row, with the file's own constants and helpers", "[io]") {
  const Course three = must(importFile(sourcePath("tests/data/failing/road-calls.js"))).course;
  CHECK(three.route.size() == 3);
  CHECK(segmentCount(three.route.rows()) == 145);
  CHECK(three.profile.name == "javascript-racer");

  const std::string source = racerHelpers + R"(function resetRoad() {
    addStraight(ROAD.LENGTH.SHORT); addStraight()
    addCurve(ROAD.LENGTH.MEDIUM * 2, -ROAD.CURVE.EASY, (ROAD.HILL.MEDIUM + 4) / 2);
    // addStraight(99);
    addCurve(); addHill(5, 0);
    addRoad(1, 2, 3, -.5,
            -7.9);
    for (var n = 0; n < 5; n++) addSprite(n, SPRITES.TREE1, 1);
  })";
  CHECK(rowsFromText(source) == rowsFromText("enter,hold,leave,curve,y\n10,10,10,0,0\n30,30,30,0,0\n60,60,60,-1.5,10\n"
                                             "30,30,30,3,0\n5,5,5,0,16\n1,2,3,-0.5,-7\n"));
  CHECK(mentions(notesOnText(source), "addSprite"));
  CHECK(mentions(notesOnText("addStraight(ROAD.LENGTH.LONG);"), "does not define ROAD"));
  CHECK(rowsFromText("addStraight(ROAD.LENGTH.LONG);").front().count == 300);
  CHECK(rowsFromText("game.js:12 addRoad(1, 2, 3, 4, 5);\ngame.js:12 addRoad(1, 1, 1, 0, 0);").size() == 2);
}

TEST_CASE("Calls that only running would tell are refused, with the way to log them", "[io]") {
  for (const char* const body :
       {"addStraight(); addBumps();", "addSCurves();", "for (var i = 0; i < 3; i++) addStraight();",
        "while (more()) { addStraight(); }", "if (hard) { addHill(); } else addStraight();", "addRoad(n, 1, 1, 0, 0);",
        "[1, 2].forEach(n => addStraight());",
        "addStraight(); } function bend() { addCurve(); } function x() { bend();"}) {
    CAPTURE(body);
    CHECK(mentions(errorOf(tryText(racerHelpers + "function resetRoad() { " + body + " }")), "console.log"));
  }
}

TEST_CASE("Pasting reads what importing reads", "[io]") {
  const Profile racer = profilePreset("javascript-racer").value_or(Profile());
  for (const char* const text : {"enter,hold,leave,curve,y\n25,25,25,2,20\n10,0,5,0,-4\n", "addHill(25, 20);",
                                 "{ct=10,tu=0},{ct=8,tu=1,pi=-.5}", "set_array segm, 0, 20, 50, 0"}) {
    CAPTURE(text);
    CHECK(must(parseRows(text, racer)).rows == rowsFromText(text));
  }
  // In the classic profile a segment is 20 units deep, of 2 cm each.
  const PastedRows pasted = must(parseRows("addHill(25, 20);"));
  CHECK(pasted.rows.front().rise == near(8, 1e-9));
  CHECK(mentions(pasted.notes.back().english(), "Ease at"));
}

TEST_CASE("Any calls come out as they went in", "[io]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    std::string calls;
    for (int i = 0; i < 12; ++i) {
      const std::array values{dice.whole(0, 40), dice.whole(2, 40), dice.whole(0, 40), dice.whole(-3, 3),
                              dice.whole(-20, 20)};
      calls += fmt::format("addRoad({});\n", fmt::join(values, ", "));
    }
    CHECK(callsFor(courseFromText(calls)) == "// \"\"\n" + calls);
  }
}

TEST_CASE("Any table turns as far in calls, and ends as high to half a step of y", "[io]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Course course = randomTable(seed);
    course.route.closed = false;
    const CentreLine line(course);
    const CentreLine built(courseFromText(callsFor(course), {.profile = "classic", .ends = Ends::open}));
    const auto turnOf = [](const CentreLine& road) {
      return road.samples().back().heading - road.samples().front().heading;
    };
    CHECK(built.segments().size() == line.segments().size());
    CHECK(turnOf(built) == near(turnOf(line), 1e-4));
    if (course.route.rows().back().count > 1)
      CHECK(built.samples().back().z == near(line.samples().back().z - line.samples().front().z, 0.201));
  }
}

}  // namespace chicane::test
