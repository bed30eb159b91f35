#include "core/base/strings.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/row_sheet.h"
#include "core/io/json.h"
#include "tests/core/io/import/text_support.h"
#include "tests/support/hills.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// As the table-csv export writes it, but with every digit.
std::string sheetOfTable(const Course& course) {
  return must(rowSheet(course.route.rows(), ',', jsonNumber, course.profile.easeAt)).text;
}

}  // namespace

TEST_CASE("rise, leave, names and ease_at go out as columns and come back", "[io]") {
  CHECK(sheetOfTable(road03()).starts_with("count,curve,pitch,easing,blend\n"));
  const Course named =
      tableCourse({{.count = 9, .name = "=Hill, \"big\"", .rise = -2.5, .leave = 0}, {.count = 3, .name = "007"}});
  CHECK(sheetOfTable(named).starts_with("count,curve,pitch,easing,blend,rise_m,leave_segments,row_name\n"));
  CHECK(rowsFromText(sheetOfTable(named)) == withoutIds(named.route.rows().items()));
  for (unsigned seed = 0; seed < 60; seed += 2) {
    const Course course = randomHillyTable(seed);
    CAPTURE(seed);
    CHECK(segmentsApart(courseFromText(sheetOfTable(course)), course) < 1e-9);
  }
}

TEST_CASE("columns called rise, leave and name are still properties", "[io]") {
  const Row row = rowsFromText("count,curve,rise,leave,name\n10,1,5,2,Hill").at(0);
  CHECK(row == Row{.count = 10, .curve = 1, .properties = {{"rise", 5.0}, {"leave", 2.0}, {"name", "Hill"}}});
}

TEST_CASE("wrong rises, leaves and calls are refused by line", "[io]") {
  checkTextRefusals({{"count,curve,rise_m\n5,0,1\n1,0,2", "line 3, column 3 (rise_m)"},
                     {"count,curve,leave_segments\n5,0,-1", "line 2, column 3 (leave_segments)"},
                     {"count,curve,profile_ease_at\n5,0,0\n5,0,1", "line 3, column 3"},
                     {"addRoad(1, 2, 3);\naddRoad(num, num, num, 0, 0);", "line 2: enter"},
                     {"addRoad(1, 2);", "line 1"},
                     {"addRoad(0, 0, 0);", "no segments"}});
  checkTextRefusals({{"count,pitch,rise_m\n5,1,1", "rise_m"}}, {.conventions = {.pitchMeans = PitchMeaning::slope}});
}

TEST_CASE("each call of addRoad is one row", "[io]") {
  const Course course = courseFromText(R"(
function addRoad(enter, hold, leave, curve, y) { log('addRoad(9, 9, 9)'); }
function build() {
  addRoad(10, 20, 10, 0, 0);  // addRoad(1, 1, 1)
  /* addRoad(2, 2, 2); */
  addRoad(15, 30, 15, 3, 12); addRoad(15, 15,
                                      15, -2);
})");
  CHECK(course.profile.name == "javascript-racer");
  CHECK(course.profile.easeAt == 0);
  // A y of 12 is 12 segment depths of 200 units of 3 mm.
  CHECK(withoutIds(course.route.rows().items()) ==
        std::vector<Row>{{.count = 40, .blend = 10, .leave = 10},
                         {.count = 60, .curve = 3, .easing = Easing::easeIn, .blend = 15, .rise = 7.2, .leave = 15},
                         {.count = 45, .curve = -2, .easing = Easing::easeIn, .blend = 15, .leave = 15}});
  checkReopensTheSame(course);
}

TEST_CASE("javascript-racer's 54 sections are 54 rows that give the game's segments", "[io][real]") {
  const Course course = courseFromText(must(readFile(realInput("tables/javascript-racer-sections.csv"))));
  const std::string text = must(readFile(realInput("tables/javascript-racer-segments.csv")));
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  const CentreLine line(course);
  CHECK(course.route.size() == 54);
  REQUIRE(line.segments().size() == 6705);
  double curveError = 0;
  double heightError = 0;
  for (int i = 0; i < 6705; ++i) {
    const std::vector<std::string_view> cells = split(lines.at(i + 1), ',');
    curveError = std::max(curveError, std::abs(line.segments()[i].curve - std::stod(std::string(cells[1]))));
    // The game reads a segment's far height at its near end's share of the section.
    heightError = std::max(heightError, std::abs(line.at(2 * i).z / 0.003 - std::stod(std::string(cells[3]))));
  }
  CHECK(curveError < 1e-6);
  // It drops the fraction of the last call's y, which is 186 units.
  CHECK(heightError < 200);
}

TEST_CASE("the exported table is plain rows that give the same road, with the zones' widths", "[io]") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    Course course = randomHillyTable(seed);
    course.profile.flat = seed % 7 == 0;
    if (seed % 3 == 0) addZoneBetween(course, 0, Ruler(course).length() / 2, {.width = 7});
    const Track track(course);
    const Course plain = tableCourse(gameTable(track, {}), course.route.closed);
    CAPTURE(seed);
    CHECK(std::ranges::none_of(plain.route.rows(), [](const Row& row) { return row.rise != 0 || row.leave; }));
    const auto isSame = [](const Segment& a, const Segment& b) {
      return std::abs(a.curve - b.curve) + std::abs(a.pitch - b.pitch) + std::abs(a.width - b.width) < 3e-6;
    };
    CHECK(std::ranges::equal(expandTable(plain), gameSegments(track, {}), isSame));
  }
}

TEST_CASE("a corner with a leave is exported as two rows, with its checkpoint once and its properties twice", "[io]") {
  const Properties music{{"music", "bend"}};
  const std::vector<Row> rows = gameTable(Track(tableCourse({{.count = 5},
                                                             {.count = 30,
                                                              .curve = 2,
                                                              .easing = Easing::easeIn,
                                                              .blend = 8,
                                                              .tag = Tag::checkpoint,
                                                              .properties = music,
                                                              .leave = 10}})),
                                          {});
  REQUIRE(rows.size() == 3);
  CHECK(std::tuple(rows[1].count, rows[1].tag, rows[1].properties) == std::tuple(20, Tag::checkpoint, music));
  CHECK(std::tuple(rows[2].count, rows[2].tag, rows[2].properties) == std::tuple(10, Tag::none, music));
}

}  // namespace chicane::test
