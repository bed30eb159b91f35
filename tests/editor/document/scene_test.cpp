#include "core/course/item_kinds.h"
#include "editor/document/commands/library_commands.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/document/group_view.h"
#include "editor/document/tools/tools.h"
#include "tests/editor/document/desk.h"
#include "tests/support/catch.h"

namespace chicane::test {
namespace {

/// Six linked houses, 8 m apart from the origin eastward, and the map over them.
struct Street {
  Street() {
    desk.open.view.map = {.centre = {20, 0}, .pixelsPerMetre = 10, .size = {800, 600}};
    desk.run("place-house");
    click({0, 0});
    desk.open.view.tool = Tool::select;
    desk.open.view.repetition = {.copies = 5, .spacing = 8};
    repeatSelection(desk.open, "House");
    desk.document.select({});
  }

  void click(Vec2 place, bool isDouble = false) {
    const Viewport map{.projection = desk.open.view.map.projection(0), .outOfReach = outOfReach(desk.open)};
    pressIn(desk.open, map, {.pixel = map.pixelOf({place, 0}), .isDouble = isDouble}).release();
  }

  Desk desk;
};

}  // namespace

TEST_CASE("A click picks a whole copy, and a double click goes into it", "[document]") {
  Street street;
  Desk& desk = street.desk;
  street.click({17, 1});
  CHECK(desk.open.selection() == IdSet{desk.course().groups[2].id});
  street.click({17, 1}, true);
  CHECK(desk.open.view.openGroup == desk.course().groups[2].id);
  CHECK(anySelected(desk.course().structures, desk.open.selection()));

  SECTION("what is placed then appears in every copy") {
    placeFromLibrary(desk.open, {Shelf::sprites, "lamp"}, {.ground = Vec3(16, -6, 0)});
    std::vector<double> places;
    for (const SceneryObject& lamp : desk.course().objects) places.push_back(lamp.x);
    std::ranges::sort(places);
    CHECK(places == std::vector<double>{0, 8, 16, 24, 32, 40});
  }
  SECTION("a click on another copy closes it") {
    street.click({33, 1});
    CHECK(desk.open.view.openGroup == 0);
  }
}

TEST_CASE("Clicks pass hidden and locked groups by", "[document]") {
  Street street;
  street.click({17, 1});
  street.desk.run(GENERATE("hide-group", "lock-group"));
  street.desk.document.select({});
  street.click({17, 1});
  CHECK(street.desk.open.selection().empty());
}

TEST_CASE("A door is cut with a click, and a walk from inside starts on the floor", "[document]") {
  Street street;
  Desk& desk = street.desk;
  const double front = -desk.course().structures[0].depth / 2;
  desk.run("cut-door");
  street.click({8.5, front + 0.3});
  for (const Structure& house : desk.course().structures) CHECK(house.openings.size() == 1);
  walkFrom(desk.open, {24, 0});
  CHECK(desk.open.play.walker().position == Vec3(24, 0, 0));

  placeFromLibrary(desk.open, {Shelf::textures, "builtin:paving"},
                   {.ground = Vec3(1, 1, 0), .surface = desk.course().structures[0].id});
  for (const Structure& house : desk.course().structures) CHECK(house.floorImage.source == "builtin:paving");
}

}  // namespace chicane::test
