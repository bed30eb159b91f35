#include "core/edit/road/zones.h"

#include "core/edit/look/themes.h"
#include "editor/document/tools/road_view_tools.h"
#include "tests/editor/ui/stage.h"

namespace chicane::test {
namespace {

/// 800 m due north, in four rows of 200 m.
Course fourStraightRows() { return tableCourse(std::vector<Row>(4, {.count = 100}), false); }

Vec2 onLane(const Stage& stage, const std::string& lane, double s) {
  const Box box = stage.box("lane:" + lane);
  return {mix(box.low.x, box.high.x, s / stage.desk.open.line().length()), box.high.y - 2};
}

void dragOnLane(Stage& stage, const std::string& lane, double from, double to) {
  stage.drag(onLane(stage, lane, from), onLane(stage, lane, to) - onLane(stage, lane, from));
}

Span spanOfLastZone(const Desk& desk) { return desk.open.line().ruler().spanOf(desk.course().zones.back().stretch); }

CrossSection sectionAt(const Desk& desk, double s) { return desk.open.line().crossSection(desk.open.line().at(s)); }

}  // namespace

TEST_CASE("A drag on the Zones lane makes a zone, whose ends snap to rows", "[ui]") {
  Stage stage(fourStraightRows());
  const Desk& desk = stage.desk;
  dragOnLane(stage, "Zones", 202, 398);
  stage.click("item:zone-tunnel");
  REQUIRE(desk.course().zones.size() == 1);
  CHECK(spanOfLastZone(desk).from == near(200, 1e-6));
  CHECK(spanOfLastZone(desk).to == near(400, 1e-6));
  CHECK(desk.open.litSpans(desk.open.track()).size() == 1);

  const Vec2 aRow = onLane(stage, "Zones", 200) - onLane(stage, "Zones", 0);
  stage.drag(stage.at("bar:Tunnel"), aRow + Vec2(2, 0));
  CHECK(spanOfLastZone(desk).from == near(400, 1e-6));
  stage.drag({stage.box("bar:Tunnel").low.x + 2, stage.at("bar:Tunnel").y}, -2.0 * aRow);
  CHECK(spanOfLastZone(desk).from == near(0, 1e-6));
  CHECK(spanOfLastZone(desk).to == near(600, 1e-6));
  CHECK(desk.steps() == 3);

  stage.hold(stage.at("bar:Tunnel"), aRow);
  stage.key("Esc");
  stage.release();
  CHECK(spanOfLastZone(desk).from == near(0, 1e-6));
  CHECK(desk.steps() == 3);
}

TEST_CASE("Drags on the other lanes make a scenery rule and a stretch of theme", "[ui]") {
  Stage stage(fourStraightRows());
  const Desk& desk = stage.desk;
  dragOnLane(stage, "Scenery", 400, 200);
  stage.click("Lamp");
  REQUIRE(desk.course().scenery.size() == 1);
  CHECK(desk.open.line().ruler().spanOf(desk.course().scenery[0].stretch).from == near(200, 1e-6));

  dragOnLane(stage, "Themes", 400, 600);
  stage.click("Night city");
  const std::vector<ThemeSpan> themes = themeSpans(desk.course(), desk.open.line().ruler());
  REQUIRE(themes.size() == 3);
  CHECK(themes[1].theme == "city");
  CHECK(themes[1].span.from == near(400, 1e-6));
  CHECK(themes[2].theme == "classic");
}

TEST_CASE("A drag on a lane that is answered with Esc changes nothing", "[ui]") {
  Stage stage(fourStraightRows());
  dragOnLane(stage, "Zones", 200, 400);
  stage.key("Esc");
  CHECK(stage.desk.steps() == 0);
  CHECK_FALSE(stage.desk.open.view.pointedRoad);
}

TEST_CASE("A right-click changes the road that was clicked, on the map and in each view", "[ui]") {
  Stage stage(fourStraightRows());
  Desk& desk = stage.desk;
  stage.rightClick(stage.onMap({0, 500}));
  stage.click("menu:Right side");
  stage.click("item:zone-sea-right");
  REQUIRE(desk.course().zones.size() == 1);
  CHECK(spanOfLastZone(desk).from == near(400, 1e-6));
  CHECK(desk.course().zones[0].side == Side::right);
  CHECK(desk.course().zones[0].beyond == Beyond::water);

  for (const char* const view : {"road", "top-down", "scene"}) {
    CAPTURE(view);
    desk.run("undo");
    desk.open.setCursor(260);
    stage.settle();
    stage.rightClick(stage.box(view).low + stage.box(view).size() * Vec2(0.5, 0.7));
    stage.click("item:zone-tunnel");
    CHECK(sectionAt(desk, 300).cover == Cover::tunnel);
    CHECK(spanOfLastZone(desk).length() == near(200, 1e-6));
  }
}

TEST_CASE("Dragging a row's end on the height graph gives it a rise, and the road beyond stays level", "[ui]") {
  Stage stage(fourStraightRows());
  const Desk& desk = stage.desk;
  stage.drag(stage.at("height:2"), {0, -10});
  const double rise = desk.course().route.rows()[1].rise;
  CHECK(rise > 1);
  CHECK(desk.open.line().at(200).z == near(0, 1e-3));
  for (const double s : {400.0, 799.0}) CHECK(desk.open.line().at(s).z == near(rise, 1e-3));
}

TEST_CASE("An area is drawn by its corners, and ends on the first", "[ui]") {
  Stage stage(rectangle());
  const Desk& desk = stage.desk;
  stage.chooseFromMenus({"Insert"}, "tool-area");
  const std::vector<Vec2> corners{{50, 100}, {50, 200}, {150, 200}, {150, 100}};
  for (const Vec2 corner : corners) stage.click(stage.onMap(corner));
  stage.click(stage.onMap(corners.front()));
  CHECK(desk.open.view.tool == Tool::select);
  REQUIRE(desk.course().areas.size() == 1);
  REQUIRE(desk.course().areas[0].corners.size() == 4);
  for (int i = 0; i < 4; ++i) CHECK(glm::distance(desk.course().areas[0].corners[i], corners[i]) < 3);

  stage.drag(stage.onMap({100, 200}), stage.onMap({100, 240}) - stage.onMap({100, 200}));
  REQUIRE(desk.course().areas[0].corners.size() == 5);
  CHECK(glm::distance(desk.course().areas[0].corners[2], Vec2(100, 240)) < 4);
}

TEST_CASE("Objects are placed, picked and dragged in the Road view, and the tool stays in hand until Esc", "[ui]") {
  Stage stage(fourStraightRows());
  Desk& desk = stage.desk;
  const Box view = stage.box("road");
  const Vec2 left = view.low + view.size() * Vec2(0.2, 0.62);
  const Vec2 right = view.low + view.size() * Vec2(0.8, 0.62);
  desk.open.view.tool = Tool::placeObject;
  stage.click(left);
  stage.click(right);
  REQUIRE(desk.course().objects.size() == 2);
  const double offset = desk.course().objects[1].offset;
  CHECK(offset > 0);
  CHECK(desk.course().objects[0].offset == near(-offset, 0.3));

  stage.key("Esc");
  CHECK(desk.open.view.tool == Tool::select);
  // Across a level road, pixels and metres are in proportion.
  stage.drag(left - Vec2(0, 4), {view.size().x * 0.15, 0});
  CHECK(desk.open.selection() == IdSet{desk.course().objects[0].id});
  CHECK(desk.course().objects[0].offset == near(-offset / 2, offset / 10));
}

TEST_CASE("Selected rows are kept as a piece, which brings their zones along", "[ui]") {
  Stage stage(fourStraightRows());
  Desk& desk = stage.desk;
  stage.click("cell:2:Count");
  desk.run("zone-tunnel");
  stage.click("tab:Segments");
  stage.click("cell:2:Count");
  desk.run("keep-piece");
  stage.settle();
  stage.type("Gallery");
  stage.key("Enter");
  REQUIRE(desk.course().pieces.size() == 1);

  stage.click("cell:4:Count");
  stage.click("Piece");
  stage.click("Gallery");
  CHECK(desk.course().route.rows().size() == 5);
  CHECK(sectionAt(desk, 900).cover == Cover::tunnel);
  CHECK(sectionAt(desk, 700).cover == Cover::none);
}

}  // namespace chicane::test
