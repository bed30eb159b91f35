#include "core/base/strings.h"
#include "tests/core/io/import/text_support.h"
#include "tests/support/courses.h"

namespace chicane::test {
namespace {

std::string segmentLines(std::span<const Segment> segments) {
  std::string text = "index,curve,pitch\n";
  for (std::size_t i = 0; i < segments.size(); ++i) {
    text += fmt::format("{},{:.6f},{:.6f}\n", i, segments[i].curve, segments[i].pitch);
  }
  return text;
}

double largestDifference(std::span<const Segment> a, std::span<const Segment> b) {
  REQUIRE(a.size() == b.size());
  double largest = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    largest = std::max({largest, std::abs(a[i].curve - b[i].curve), std::abs(a[i].pitch - b[i].pitch)});
  }
  return largest;
}

}  // namespace

TEST_CASE("segments fold back into the rows that they came from", "[io]") {
  const std::vector<Row> rows{{.count = 30, .curve = 1, .easing = Easing::easeOut},
                              {.count = 60, .curve = 2.5, .pitch = 0.2, .easing = Easing::easeInOut, .blend = 17},
                              {.count = 25, .curve = -3, .easing = Easing::easeIn},
                              {.count = 40, .pitch = -0.3, .easing = Easing::linear, .blend = 10},
                              {.count = 12, .curve = 4}};
  for (const bool closed : {true, false}) {
    const std::string text = segmentLines(expandTable(tableCourse(rows, closed)));
    CHECK(rowsFromText(text, {.ends = closed ? Ends::closed : Ends::open}) == rows);
  }
  CHECK(courseFromText(segmentLines(expandTable(road03()))).route.rows() == road03().route.rows());
}

TEST_CASE("any table's segments fold into about as few rows, and lose nothing", "[io]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Course table = randomTable(seed);
    // An easing over one or two segments does not show the value that it leads to.
    for (Row& row : table.route.editRows()) row.count += 2;
    const Course folded =
        courseFromText(segmentLines(expandTable(table)), {.ends = table.route.closed ? Ends::closed : Ends::open});
    CHECK(largestDifference(expandTable(table), expandTable(folded)) <= 5e-6);
    CHECK(folded.route.rows().size() <= 2 * table.route.rows().size());
  }
}

TEST_CASE("curves that no easing gives are kept within 0.008, and the road does not drift", "[io]") {
  Dice dice(3);
  const double noise = GENERATE(0.0, 0.002, 1.0);
  std::vector<Row> rows(4000);
  for (int i = 0; i < std::ssize(rows); ++i) {
    rows[i].curve = rounded(5 * std::sin(i / 70.0) * std::sin(i / 310.0) + dice.between(-noise, noise), 6);
  }
  const Course source = tableCourse(rows);
  const Course folded = courseFromText(segmentLines(expandTable(source)));
  CHECK(largestDifference(expandTable(source), expandTable(folded)) <= 0.008001);
  CHECK(farthestApart(source, folded) < 1);
  if (noise < 1) CHECK(folded.route.rows().size() < 500);
  // Where an error would save no rows, there is none.
  if (noise == 1) CHECK(largestDifference(expandTable(source), expandTable(folded)) <= 5e-6);
}

TEST_CASE("heights are followed, whichever end of a segment they are for", "[io]") {
  const auto height = [](int boundary) { return 1000 + 300 * (1 - std::cos(boundary / 40.0)); };
  for (const auto& [header, pattern] : {std::pair("curve,height\n", "0,{1}\n"), std::pair("curve,y1\n", "0,{0}\n"),
                                        std::pair("curve,y1,y2\n", "0,{0},{1}\n")}) {
    std::string text = header;
    for (int i = 0; i < 500; ++i) text += fmt::format(fmt::runtime(pattern), height(i), height(i + 1));
    for (const bool down : {false, true}) {
      const Course course = courseFromText(text, {.conventions = {.pitchDown = down}});
      const CentreLine line(course);
      CHECK(course.route.rows().size() < 50);
      for (int i = 0; i <= 500; i += 10) CHECK(line.at(2 * i).z / 0.02 == near(down ? -height(i) : height(i), 2));
    }
  }
}

TEST_CASE("a level straight before a hill stays level", "[io]") {
  std::string text = "curve,height\n";
  for (int i = -50; i < 100; ++i) text += fmt::format("0,{}\n", i < 0 ? 0 : 300 * (1 - std::cos(i / 30.0)));
  const Row first = rowsFromText(text).at(0);
  CHECK(first.pitch == 0);
  CHECK(first.count >= 50);
}

TEST_CASE("segments out of order, or that do not join, are refused", "[io]") {
  checkTextRefusals({{"index,curve,pitch\n0,0,0\n1,0,0\n3,0,0", "line 4, column 1 (index): expected 2"},
                     {"curve,y1,y2\n0,0,5\n0,6,7", "line 3, column 2 (y1)"},
                     {"curve,height\n0,0\n0,0\n0,1e9\n0,0", "--pitch-means"}});
}

TEST_CASE("folding stops when it is cancelled", "[io]") {
  Progress progress;
  progress.cancelled = true;
  CHECK(mentions(errorOf(attempt([&] { return importText("curve,pitch\n1,0", {}, &progress); })), "cancelled"));
}

TEST_CASE("javascript-racer's sections ease as its addRoad does", "[io]") {
  const Course course = courseFromText("enter,hold,leave,curve,y\n10,10,10,4,20");
  const std::vector<Segment> segments = expandTable(course);
  REQUIRE(segments.size() == 30);
  CHECK(segments[5].curve == near(1, 0.01));
  CHECK(segments[15].curve == near(4, 0.01));
  CHECK(segments[25].curve == near(2, 0.01));
  CHECK(CentreLine(course).at(60).z / 0.003 == near(20 * 200, 40));
}

TEST_CASE("javascript-racer's track folds into at most 1,000 rows", "[io][real]") {
  const std::string text = must(readFile(realInput("tables/javascript-racer-segments.csv")));
  const Course course = courseFromText(text, {.profile = "javascript-racer"});
  const CentreLine line(course);
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  REQUIRE(line.segments().size() == 6705);
  double curveError = 0;
  double heightError = 0;
  std::set<double> heights;
  for (int i = 0; i < 6705; ++i) {
    const std::vector<std::string_view> cells = split(lines.at(i + 1), ',');
    const double height = std::stod(std::string(cells[3]));
    heights.insert(height);
    curveError = std::max(curveError, std::abs(line.segments()[i].curve - std::stod(std::string(cells[1]))));
    heightError = std::max(heightError, std::abs(line.at(2 * (i + 1)).z / 0.003 - height));
  }
  CHECK(course.route.rows().size() <= 1000);
  CHECK(curveError <= 0.01);
  CHECK(heightError / (*heights.rbegin() - *heights.begin()) <= 0.01);
}

}  // namespace chicane::test
