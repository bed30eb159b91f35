#include "core/base/strings.h"
#include "tests/core/io/import/text_support.h"
#include "tests/support/courses.h"

namespace chicane::test {

TEST_CASE("a table gives the same rows however it was saved", "[io]") {
  const std::vector<Row> expected{
      {.count = 20}, {.count = 10, .curve = 0.5, .pitch = -1.25}, {.count = 60, .curve = -2}};
  for (const char* const text : {
           "count,curve,pitch\n20,0,0\n10,0.5,-1.25\n60,-2,0\n",
           "20,0,0\n10,0.5,-1.25\n60,-2,0",
           "\uFEFF\"count\",\"curve\",pitch\r\n\"20\",\"0\",\"0\"\r\n10,0.5,-1.25\r\n60,-2,0\r\n\x1A",
           "count,curve,pitch\r20,0,0\r10,0.5,-1.25\r60,-2,0\r",
           "count\tcurve\tpitch\n20\t0\t0\n10\t0,5\t-1,25\n60\t-2\t0\n",
           "Count;CURVE;Pitch\n20;0;0\n10;0,5;-1,250\n;;\n60;-2;0\n",
           "sep=;\n20;0;0\n10;0,5;-1,25\n60;-2;0\n",
           "20,0,0\n10,\"0,5\",\"-1,25\"\n60,-2,0\n",
           "pitch , count , curve\n 0 , 20 , 0 \n\n-1.25,\t10,\t0.5\n,,\n0, 60, -2\n",
           "  20    0     0\n  10  0.5 -1.25\n  60   -2     0\n",
           "Stage 1\nDrawn in 1987, third draft\n\ncount,curve,pitch\n20,0,0\n10,0.5,-1.25\n60,-2,0\n",
           "Stage 1,,\n20,0,0\n10,0.5,-1.25\n60,-2,0\n",
           "# a \"b\n# count, pitch, curve\n20,0,0 # c, d\n// 5,5,5\n10,-1.25,0.5\n; x\n60,0,-2, // end\n",
           "count,curve,pitch,\n2.0E+01,0.00,-0,\n10,5e-1,-125E-2,\n+60,−2,0,\n",
           ",,,\n,count,curve,pitch\n,20,0,0\n,10,.5,-1.25\n,60,-2,0\n",
           "ct,tu,pi\n２０,0,0\n10,0.5,-1.25\n60,-2,0\n",
       }) {
    CAPTURE(text);
    CHECK(rowsFromText(text) == expected);
    CHECK(must(parseRows(text)).rows == expected);
  }
}

TEST_CASE("an imported table is a lap for pseudo-3D games", "[io]") {
  const Imported imported = must(tryText("count,curve\n20,1\n"));
  CHECK(imported.kind == SourceKind::table);
  CHECK(imported.notes.empty());

  CHECK(imported.course.games == Games{.topDown = false, .scene = false});
  CHECK(imported.course.route.closed);
  CHECK(imported.course.route.rows().at(0).id != 0);
  const Course other = courseFromText("20,1", {.profile = "pico8", .ends = Ends::open});
  CHECK(other.profile.segmentMetres == 10);
  CHECK_FALSE(other.route.closed);
  CHECK(mentions(errorOf(tryText("20,1", {.profile = "sega"})), "sega"));
}

TEST_CASE("easing, blend, width, tag and the designer's own columns are read", "[io]") {
  Row row{.count = 30, .curve = 2, .easing = Easing::easeInOut, .blend = 10, .width = 16, .tag = Tag::checkpoint};
  CHECK(rowsFromText("30,2,0,Ease In Out,10,16,checkpoint\n5,0,0") == std::vector{row, Row{.count = 5}});
  CHECK(rowsFromText("30,2,0,,,checkpoint").at(0).tag == Tag::checkpoint);
  const char* const text =
      "count,curve,easing,blend,width,tag,note,bonus,code,wet\n30,2,ease-in-out,10,16,checkpoint,\"a, "
      "\"\"b\"\"\nc\",1.5,007,TRUE";
  row.properties = {{"note", "a, \"b\"\nc"}, {"bonus", 1.5}, {"code", "007"}, {"wet", true}};
  CHECK(rowsFromText(text) == std::vector{row});
  CHECK(mentions(notesOnText(text), "note, bonus, code, wet"));
}

TEST_CASE("what was assumed is said", "[io]") {
  CHECK(mentions(notesOnText("Stage 1\ncount,curve,pitch\n1,2,3"), "Line 1 was taken for a title"));
  CHECK(mentions(notesOnText("20,0,0"), "read as count, curve, pitch"));
  CHECK(mentions(notesOnText("curve,pitch,sprite\n0,0,tree"), "left out: sprite"));
}

TEST_CASE("a wrong or ambiguous table is refused by line and column", "[io]") {
  checkTextRefusals({
      {"", "no rows"},
      {"just some words\n", "no rows"},
      {"count,curve,pitch\n", "line 1: there are no rows"},
      {"count,curve,pitch\n20,0,0\n\n10,abc,0\n", "line 4, column 2 (curve): expected a number, found \"abc\""},
      {"count,curve,pitch\nx,y,z\n10,0,0\n", "column"},
      {"2O,0,0\n10,0,0\n5,0,0\n", "line 1, column 1"},
      {"count,curve,pitch\n,2,0\n", "line 2, column 1 (count): expected a number, found an empty cell"},
      {"count,curve,pitch\n20,0,0\n#REF!,1,0", "line 3, column 1"},
      {"count,curve,pitch\n2.5,0,0\n", "whole number"},
      {"count,curve,pitch\n0,0,0\n", "from 1 to"},
      {"count,curve,pitch\n2000000000,0,0\n", "from 1 to 500000"},
      {"count,curve,pitch\n400000,0,0\n", "the limit is 500 km"},
      {"count,curve,pitch\n1,nan,0\n", "column 2"},
      {"count,curve,pitch\n10,0,5,1\n", "line 2, column 4: the header has only 3 columns"},
      {"10,0,5,1\n", "line 1, column 4 (easing)"},
      {"count\tcurve\n1,000\t0\n", "decimals or thousands"},
      {"count;curve\n1.000;0,5\n", "decimals or thousands"},
      {"count;curve\n1;2.670\n", "decimals or thousands"},
      {"count,curve,note\n1,0,\"open\n2,0,\n", "line 2, column 3: the quote"},
      {"count,curve,note\n1,0,\"a\nb\"\n2,x,\n", "line 4, column 2"},
      {"count,curve,curve\n1,0,0\n", "columns 2 and 3 both hold curve"},
      {"count,curve,ptich\n1,0,0\n", "is \"ptich\" meant to be \"pitch\""},
      {"cuont,curve,pitch\n9,0,0\n", "is \"cuont\" meant to be \"count\""},
      {"count,Kurvenwert\n9,1\n", "no column holds curve"},
      {"個数,カーブ,ピッチ\n9,1,0\n", "--columns"},
      {"count,curve,tag\n9,1,\n9,1,start\n", "line 3, column 3 (tag)"},
      {std::string_view("1\0,\0", 4), "UTF-16"},
  });
}

TEST_CASE("text that would eat memory is refused by its limit", "[io]") {
  const auto repeated = [](std::string_view part, int count) { return replaced(std::string(count, '*'), "*", part); };
  CHECK(mentions(errorOf(tryText(repeated("1,", 1001))), "more than 1000 columns"));
  CHECK(mentions(errorOf(tryText(repeated("{", 300))), "nested more than"));
  CHECK(mentions(errorOf(tryText("r=\"" + repeated("1,0,0;", 250'001) + '"')), "more than 250000 rows"));
  CHECK(mentions(errorOf(tryText("count,curve," + repeated("n", 100'000) + repeated("\n1,0,a", 2000))), "too long"));
}

TEST_CASE("the user can say what the columns hold", "[io]") {
  const char* const text = "個数,Kurve,c\n9,1,2\n";
  CHECK(rowsFromText(text, {.columns = "count=個数, curve=kurve, pitch=3"}) ==
        std::vector<Row>{{.count = 9, .curve = 1, .pitch = 2}});
  for (const char* const columns : {"count", "size=1", "count=4", "count=none", "count=1,curve=1", "count=1,count=2"}) {
    CHECK(errorOf(tryText(text, {.columns = columns})).starts_with("--columns: "));
  }
}

TEST_CASE("pitch may be a slope or a height, and may point down", "[io]") {
  CHECK(rowsFromText("5,0,2", {.conventions = {.pitchDown = true}}).at(0).pitch == -2);

  // A classic unit of slope is a grade of 1 %, and one of height is 2 cm.
  const Course sloped = courseFromText("count,curve,pitch,tag\n10,0,0,\n50,1,5,checkpoint\n10,0,-5,",
                                       {.conventions = {.pitchMeans = PitchMeaning::slope}});
  CHECK(CentreLine(sloped).at(70).grade == near(0.05));
  CHECK(CentreLine(sloped).at(130).grade == near(-0.05));
  CHECK(sloped.route.rows().at(0).count == 10);
  CHECK(sloped.route.rows().at(1).tag == Tag::checkpoint);

  const CentreLine hill(courseFromText("count,curve,height\n10,0,0\n50,0,500\n20,0,500"));
  CHECK(hill.at(70).z == near(5, 0.05));
  CHECK(hill.at(150).z == near(10, 0.05));
}

TEST_CASE("pasted cells need no header, and may be a single row or column", "[io]") {
  CHECK(must(parseRows("20\t1,5\n")).rows == std::vector<Row>{{.count = 20, .curve = 1.5}});
  CHECK(must(parseRows("20\n30\n")).rows == std::vector<Row>{{.count = 20}, {.count = 30}});
  CHECK(must(parseRows("index,curve,pitch\n0,1,0\n1,1,0")).rows == std::vector<Row>{{.count = 2, .curve = 1}});
  CHECK(mentions(errorOf(parseRows("x,y\n1,2")), "count"));
}

TEST_CASE("the article's table is read from its CSV", "[io][real]") {
  for (const Path& file : realFiles("tables")) {
    const Course course = courseFromText(must(readFile(file)));
    CHECK(course.route.isTable());
    if (file.name() == "road03.csv") CHECK(course.route.rows() == road03().route.rows());
  }
}

TEST_CASE("a centre line's columns are found by name, by number or by their look", "[io]") {
  const auto circle = [](std::string text, const char* pattern) {
    for (int i = 0; i < 72; ++i) {
      const Vec2 place = Vec2(1000.5, 0) + 100.0 * directionOf(radians(5 * i));
      text += fmt::format(fmt::runtime(pattern), place.x, place.y);
    }
    return text;
  };
  const auto check = [](const Course& course, double z, double width) {
    const CentreLine line(course);
    const Station station = line.at(100);
    CHECK(glm::distance(station.position, Vec2(1000.5, 0)) == near(100, 1));
    CHECK(station.z == near(z, 0.01));
    CHECK(station.width == near(width, 0.01));
  };
  check(courseFromText(circle("# x_m,y_m,w_tr_right_m,w_tr_left_m\n", "{},{},4,5\n")), 0, 9);
  check(courseFromText(circle("y_m,# x_m\n", "{1},{0}\n")), 0, 12);
  check(courseFromText(circle("Y (m);Z (m);X (m);Width\n", "{1};7;{0};14\n")), 7, 14);
  check(courseFromText(circle("", "{} {}\n")), 0, 12);
  check(courseFromText(circle("a,b,c\n", "3,{},{}\n"), {.columns = "x=b,y=3"}), 0, 12);
  checkTextRefusals({{"x,b\n1,2", "no column holds y"},
                     {"x,y,left\n1,2,3", "no column holds right"},
                     {"x,y\n1e300,2", "line 2, column 1"},
                     {circle("", "{},{},4,5\n"), "--columns"}});
}

}  // namespace chicane::test
