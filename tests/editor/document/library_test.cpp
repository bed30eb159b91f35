#include "core/course/records/field_text.h"
#include "core/course/records/records.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/library_commands.h"
#include "tests/editor/document/desk.h"
#include "tests/support/courses.h"
#include "tests/support/games.h"

namespace chicane::test {

TEST_CASE("Dropped files to import come up in turn", "[document]") {
  Desk desk;
  for (const char* const name : {"a.csv", "b.kml"}) must(writeFile(desk.file(name), "1,2"));
  openDropped(desk, {desk.file("a.csv"), desk.file("b.kml")});
  for (const char* const name : {"a.csv", "b.kml"}) {
    CHECK(desk.prompts.dialog == Dialog::importing);
    CHECK(desk.prompts.importSource == desk.file(name));
    openImported(desk, straight(100));
    askForNextImport(desk);
  }
  CHECK(desk.tabs.all().size() == 2);
}

TEST_CASE("Dropped pictures and folders become sprites that keep their sizes against each other", "[document]") {
  Desk desk(straight(400));
  writePicture(desk.file("art/bush-a.png"), 8, 16);
  writePicture(desk.file("art/big/Palm.PNG"), 8, 64);
  writePicture(desk.file("post.png"), 8, 32);
  must(writeFile(desk.file("art/broken.png"), "no picture"));
  openDropped(desk, {desk.file("art"), desk.file("post.png")});
  std::map<std::string, double> heights;
  for (const SpriteSheet& sheet : desk.course().sprites) heights[sheet.kind] = sheet.height;
  CHECK(heights == std::map<std::string, double>{{"Palm", 8}, {"bush-a", 2}, {"post", 4}});
  CHECK(mentions(desk.warnings(), "broken.png"));
  CHECK(desk.steps() == 1);

  writePicture(desk.file("more/post.png"), 8, 8);
  openDropped(desk, {desk.file("post.png"), desk.file("more")});
  CHECK(desk.course().sprites.back().kind == "post-2");
  CHECK(mentions(desk.warnings(), "has already: 1"));
}

TEST_CASE("An atlas that is dropped with its JSON is cut into a new folder, and replaces no file", "[document]") {
  Desk desk(straight(400));
  writePicture(desk.file("sheet.png"), 16, 8);
  must(writeFile(desk.file("sheet.json"), R"({"meta": {"image": "sheet.png"}, "frames": {
      "../a.png": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}, "A": {"frame": {"x": 8, "y": 0, "w": 4, "h": 8}}}})"));
  writePicture(desk.file("sheet-sprites/a.png"), 1, 1);
  openDropped(desk, {desk.file("sheet.png"), desk.file("sheet.json")});
  REQUIRE(desk.course().sprites.size() == 2);
  CHECK(desk.course().sprites[0].image.source == desk.file("sheet-sprites-2/a.png"));
  CHECK(desk.assets.image(desk.course().sprites[1].image)->width == 4);
}

TEST_CASE("Each kind of thumbnail is placed where it is dropped", "[document]") {
  Desk desk(tableCourse({{.count = 100}, {.count = 100}}, false));
  const DropSpot onRoad{RoadPlace{100, 2}, Vec3(2, 100, 0)};
  const DropSpot beside{{}, Vec3(60, 100, 0)};
  placeFromLibrary(desk.open, {Shelf::sprites, "rock"}, {RoadPlace{300, -12}, {}, 0, true});
  CHECK(glm::distance(desk.open.track().singleObjects().back().position, Vec2(-12, 300)) < 0.01);
  placeFromLibrary(desk.open, {Shelf::surfaces, "ice"}, onRoad);
  CHECK(desk.open.track().surfaceAt(desk.open.line().at(100), 0) == SurfaceId::ice);
  placeFromLibrary(desk.open, {Shelf::surfaces, "sand"}, beside);
  CHECK(desk.open.track().surfaceAt(desk.open.line().at(100), 60) == SurfaceId::sand);
  placeFromLibrary(desk.open, {Shelf::themes, "city"}, onRoad);
  CHECK(desk.open.track().themeAt(350).name == "city");
  placeFromLibrary(desk.open, {Shelf::textures, "builtin:brick"}, beside);
  placeFromLibrary(desk.open, {Shelf::textures, "builtin:door"}, {{}, Vec3(0), desk.course().quads.at(0).id});
  REQUIRE(desk.course().quads.size() == 1);
  CHECK(desk.course().quads[0].image == ImageRef::builtin("door"));
  placeFromLibrary(desk.open, {Shelf::pieces, "hill"}, onRoad);
  CHECK(desk.course().route.rows()[1].rise > 0);
}

TEST_CASE("The game's units are segments, half road widths, cells and the quads' axes, both ways", "[document]") {
  Course course{.profile = profilePreset("javascript-racer").value_or(Profile())};
  const auto shownAs = [&](const Field& field, std::optional<double> typed = {}) {
    double shown = 0;
    GameUnits(course).use(field, [&](const Field& inUnits) {
      shown = numberIn(inUnits).value_or(0);
      if (typed) setNumber(inUnits, typed);
    });
    return shown;
  };
  SceneryRule rule{.offset = 9, .spacing = 24};
  CHECK(shownAs(recordOf(rule).field("spacing"), 5) == 12);
  CHECK(shownAs(recordOf(rule).field("offset"), 1.2) == 1.5);
  CHECK(rule == SceneryRule{.offset = 7.2, .spacing = 10});
  CHECK(shownAs(recordOf(course.road).field("width")) == 4000);

  course.exports = {{"terrain-png", "a.png", {.cell = 2}},
                    {"wolf-csv", "a.csv", {.conventions = {.unitsPerMetre = 32}}}};
  Point point{.x = 1.0 / 3, .y = 10};
  CHECK(shownAs(recordOf(point).field("y")) == 5);
  shownAs(recordOf(point).field("x"));
  CHECK(point.x == 1.0 / 3);
  Structure house{.y = 2};
  CHECK(shownAs(recordOf(house).field("y"), 96) == -64);
  CHECK(house.y == -3);
}

}  // namespace chicane::test
