#include "tests/core/io/import/text_support.h"

namespace chicane::test {

TEST_CASE("HSP lines are read as they stand in the game", "[io]") {
  const char* const text = R"(
    #define set_array(%1, %2, %3, %4, %5) \
        %1(%2, 0) = %3 :\
        %1(%2, 1) = %4 :
    dim segm, 3, 3
    ; set_array 配列変数名, index, count, curve, pitch
    mes "set_array segm, 7, 1, 1, 1 : \" set_array"
    set_array segm, 0, 20, 0, 0  // start
    /* set_array segm, 1, 99, 0, 0
       set_array segm, 2, 99, 0, 0 */
    SET_ARRAY Segm,2,50,-400,100 : set_array segm, 1, 10, 50, 0 ; right
)";
  const std::vector<Row> rows{{.count = 20}, {.count = 10, .curve = 0.5}, {.count = 50, .curve = -4, .pitch = 1}};
  CHECK(rowsFromText(text) == rows);
  CHECK(must(parseRows(text)).rows == rows);
  CHECK(courseFromText(text).profile.name == "classic");
}

TEST_CASE("PICO-8 rows are read as they stand in the game", "[io]") {
  const std::vector<Row> rows{{.count = 10}, {.count = 6, .curve = -1}, {.count = 4, .curve = 1.5, .pitch = -0.25}};
  for (const char* const text : {
           "road={\n {ct=10,tu=0},\n {ct=6,tu=-1},\n {ct=4,tu=1.5,pi=-.25},\n}",
           "{ct=10},{ tu = -1 ; ct = 6 },\n{CT=4,TU=0x1.8,PI=0xffff.c},",
           R"(pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- it's {ct=1,tu=1}
--[[ old={
 {ct=2,tu=2}} ]]
cam={x=0,pi=3.14} pal=split"1,2,3" s="{ct=3}"
road={{ct=10,tu=0},{ct=6,tu=-1}, -- left
 {ct=4,tu=1.5,pi=-0.25}}
function grow(n) add(road,{ct=n,tu=rnd(2)}) end
__gfx__
0000)",
           R"(road={}
for r in all(split("10,0,0;6,-1,0;4,1.5,-0.25",";")) do
 local v=split(r)
 add(road,{ct=v[1],tu=v[2],pi=v[3]})
end)",
           "data=[[10,0,0;\n6,-1,0;\n4,1.5,-.25;]]",
       }) {
    CAPTURE(text);
    CHECK(rowsFromText(text, {.pitchMeansIsChosen = true}) == rows);
    CHECK(must(parseRows(text)).rows == rowsFromText(text));
    CHECK(courseFromText(text).profile.name == "pico8");
  }
  CHECK(rowsFromText("road=\"10,0,0\"") == std::vector<Row>{{.count = 10}});
  CHECK(courseFromText("{ct=1}", {.profile = "classic"}).profile.name == "classic");
}

TEST_CASE("a PICO-8 row's other fields become properties", "[io]") {
  const char* const text = R"({ct=4,bgl=bg_tree,tnl=true,name="a, b",w=2,at={1,2},f=pick(1,2),tu=1})";
  const Row row = rowsFromText(text).at(0);
  CHECK(row.curve == 1);
  CHECK(
      row.properties ==
      Properties{{"bgl", "bg_tree"}, {"tnl", true}, {"name", "a, b"}, {"w", 2.0}, {"at", "{1,2}"}, {"f", "pick(1,2)"}});
  CHECK(mentions(notesOnText(text), "bgl"));
}

TEST_CASE("of several tables the longest is taken, and another can be chosen", "[io]") {
  for (const char* const text : {"easy={{ct=5}}\nhard={{ct=4},{ct=4}}",
                                 "set_array easy,0,5,0,0\nset_array hard,0,4,0,0\nset_array hard,1,4,0,0"}) {
    const Imported imported = must(tryText(text));
    CHECK(imported.line == 2);
    CHECK(imported.lines.at(0).name == "easy");
    CHECK(imported.course.route.rows().size() == 2);
    CHECK(mentions(notesOnText(text), "--line"));
    CHECK(rowsFromText(text, {.line = 1}) == std::vector<Row>{{.count = 5}});
    CHECK(mentions(errorOf(tryText(text, {.line = 3})), "no table 3"));
    CHECK(mentions(errorOf(parseRows(text)), "one at a time"));
  }
}

TEST_CASE("a row that cannot be read is refused by its line, never left out", "[io]") {
  checkTextRefusals({
      {"set_array a,0,5,0,0\nset_array a,1,5,bend,0", "line 2: curve: expected a number, found \"bend\""},
      {"set_array a,0,5,0", "line 1: expected set_array name"},
      {"set_array a,0,5,0,0\nset_array a,0,6,0,0", "line 2: index 0 was already set on line 1"},
      {"set_array a,0,5,0,0\nset_array a,2,6,0,0", "line 2: no line sets index 1"},
      {"set_array a,0,-5,0,0", "line 1: count"},
      {"r={{ct=1},\n{ct=2,tu=1/2}}", "line 2: tu: expected a number, found \"1/2\""},
      {"r={{ct=n},\n{ct=2}}", "line 1: ct"},
      {"r={{ct=1},\n{tu=2}}", "line 2: this row has no ct"},
      {"r={{ct=1,tu=1,tu=2}}", "tu is given twice"},
      {"r={{ct=1.5}}", "whole number"},
      {"r={{ct=1},\n{ct=2,tu=", "line 2: this row's brace is never closed"},
      {"r={{ct=1},\n{ct=2,tu=1,\n{ct=3}}", "line 2"},
      {"r={{ct=1},\n{ct=2 tu=1}}", "line 2"},
      {"r=\"1,0,0;2,x,0\"", "row 2 of this string"},
      {"r=\"1,0,0;2,0,0", "never closed"},
  });
}

}  // namespace chicane::test
