#include "tests/core/io/import/text_support.h"

namespace chicane::test {
namespace {

/// A floor 2 m by 4 m, 1 m up, in the article's corner order with y pointing south.
constexpr std::string_view floorCorners = "0,0,100,200,0,100,0,400,100,200,400,100";
const Corners floorInMetres{Vec3(0, 0, 1), Vec3(2, 0, 1), Vec3(2, -4, 1), Vec3(0, -4, 1)};

}  // namespace

TEST_CASE("quads are the centre and four corners by default", "[io]") {
  const Imported imported = must(tryText(fmt::format("100,200,100,{0},\n100,250,100,{0},7,\n", floorCorners)));
  CHECK(imported.kind == SourceKind::quads);
  CHECK(imported.course.route.layout() == Layout::none);
  const SharedList<Quad>& quads = imported.course.quads;
  REQUIRE(quads.size() == 2);
  CHECK(quads[0].corners == floorInMetres);
  CHECK(quads[0].centreShift == Vec3(0));
  CHECK(quads[1].sortCentre() == Vec3(1, -2.5, 1));
  CHECK(quads[1].properties == Properties{{"16", 7.0}});
  CHECK(courseFromText(floorCorners).quads.at(0).corners == floorInMetres);
}

TEST_CASE("units and axes are options", "[io]") {
  const Conventions conventions{.unitsPerMetre = 50, .xWest = true, .ySouth = false, .zDown = true};
  CHECK(courseFromText(floorCorners, {.conventions = conventions}).quads.at(0).corners[2] == Vec3(-4, 8, -2));
}

TEST_CASE("quads' columns are found by name or mapped, and their layout is kept", "[io]") {
  const Course named =
      courseFromText(fmt::format("Name,X1,Y1,Z1,X2,Y2,Z2,X3,Y3,Z3,X4,Y4,Z4,pic,pic\nhall,{},3,b", floorCorners));
  CHECK(named.quads.at(0).name == "hall");
  CHECK(named.quads.at(0).corners == floorInMetres);
  CHECK(named.quads.at(0).properties == Properties{{"pic", 3.0}, {"pic 2", "b"}});
  CHECK(named.quadColumns.at(1) == QuadColumn{"X1", "x1"});
  CHECK(named.quadColumns.at(13) == QuadColumn{"pic", ""});

  const Course mapped = courseFromText(fmt::format("5,6,{},7", floorCorners), {.columns = "x1=3"});
  CHECK(mapped.quads.at(0).corners == floorInMetres);
  CHECK(mapped.quads.at(0).properties.size() == 3);
}

TEST_CASE("corners listed round the edge are pointed out, and can be mapped", "[io]") {
  const char* const text = "0,0,100,200,0,100,200,400,100,0,400,100";
  CHECK(mentions(notesOnText(text), "line 1 is twisted"));
  CHECK(courseFromText(text, {.columns = "x1=1,x4=7,x3=10"}).quads.at(0).corners == floorInMetres);
}

TEST_CASE("WOLF RPG Editor's dump is read from its CSV block", "[io]") {
  std::string header;
  for (int i = 0; i < 15; ++i) header += fmt::format("\"座標{}\",", i);
  const std::string text = fmt::format(
      "TYPE_ID=7\r\nMEMO=\"1,2,3\r\n<<--CSV_START-->>\r\n{}\"画像\",\"点滅\",\r\n"
      "100,200,100,{},\"12\",1,<<!--DATANAME--!>>床<<COMMA>>北,\r\n"
      "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\"\",0,<<!--DATANAME--!>>,\r\n\r\n<<--CSV_END-->>\r\n",
      header, floorCorners);
  const Course course = courseFromText(text);
  REQUIRE(course.quads.size() == 2);
  CHECK(course.quads[0].name == "床,北");
  CHECK(course.quads[0].corners == floorInMetres);
  CHECK(course.quads[0].properties == Properties{{"画像", "12"}, {"点滅", 1.0}});
  CHECK(course.quadColumns.size() == 17);
  CHECK(course.quadColumns[3] == QuadColumn{"座標3", "x1"});
  checkTextRefusals({{text.substr(0, text.rfind("<<--")), "cut short"}, {text + text, "second database type"}});
}

TEST_CASE("a dump that holds no quads is refused by its columns' names", "[io][real]") {
  for (const Path& file : realFiles("wolf")) CHECK(mentions(errorOf(tryText(must(readFile(file)))), "マップID"));
}

TEST_CASE("wrong quads are refused by line and column", "[io]") {
  checkTextRefusals({{fmt::format("1,2,3,{}\n1,2,3,4", floorCorners), "line 2, column 5 (y1)"},
                     {fmt::format("1,{}", floorCorners), "quads need 15 columns"},
                     {fmt::format("1e300,2,3,{}", floorCorners), "line 1, column 1 (x)"},
                     {"x1,y1,x2,y2,x3,y3,x4,y4\n1,2,3,4,5,6,7,8", "no column holds z1"}});
}

TEST_CASE("imported quads join the open course after its own", "[io]") {
  Course course = courseFromText(fmt::format("1,2,3,{}", floorCorners));
  const Id own = course.quads.at(0).id;
  const IdSet added = addImportedQuads(course, courseFromText(fmt::format("1,2,3,{0},8\n1,2,3,{0},9", floorCorners)));
  REQUIRE(course.quads.size() == 3);
  CHECK(course.quads[0].id == own);
  CHECK(added == IdSet{course.quads[1].id, course.quads[2].id});
  CHECK_FALSE(added.contains(own));
  CHECK(course.quads[2].properties == Properties{{"16", 9.0}});
  CHECK(course.quadColumns.size() == 16);
}

}  // namespace chicane::test
