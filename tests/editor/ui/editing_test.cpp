#include "core/course/limits.h"
#include "core/render/views.h"
#include "tests/editor/ui/stage.h"

namespace chicane::test {

TEST_CASE("A number is typed in the inspector or in a cell", "[ui]") {
  Stage stage(road03());
  Desk& desk = stage.desk;
  desk.saveTo(desk.file());
  desk.prompts.notices.clear();
  const auto curve = [&] { return desk.course().route.rows()[2].curve; };
  stage.click("cell:3:Curve");
  const bool inInspector = GENERATE(false, true);
  CAPTURE(inInspector);
  if (inInspector) stage.click("field:Curve");

  SECTION("with a decimal comma") {
    stage.type("1,5");
    stage.key("Enter");
    CHECK(curve() == 1.5);
    CHECK(desk.steps() == 1);
  }
  SECTION("with an exponent") {
    stage.type("-7.6e-06");
    stage.key("Enter");
    CHECK(curve() == -7.6e-06);
  }
  SECTION("past the limit, it stops there") {
    stage.type("1e300");
    stage.key("Enter");
    CHECK(curve() == limits::bend);
  }
  SECTION("with a slip, nothing changes and a message says so") {
    stage.type("12x");
    stage.key(GENERATE("Enter", "Tab"));
    CHECK(curve() == 2);
    CHECK(desk.steps() == 0);
    REQUIRE(desk.prompts.notices.size() == 1);
    CHECK(mentions(desk.prompts.notices[0].text.english(), "12x"));
  }
  SECTION("Esc takes it back") {
    stage.type("3.25");
    CHECK(curve() == 3.25);
    stage.key("Esc");
    CHECK(curve() == 2);
    CHECK(desk.steps() == 0);
  }
  SECTION("Ctrl+S saves it as one step") {
    stage.type("3.25");
    stage.key("Ctrl+S");
    CHECK(load(desk.file()).route.rows()[2].curve == 3.25);
    CHECK(desk.steps() == 1);
    CHECK_FALSE(desk.document.modified());
  }
  SECTION("it is one step when its field vanishes") {
    stage.type("3.25");
    desk.open.view.maximisedPanel = Panel::map;
    stage.settle();
    CHECK_FALSE(desk.document.inGesture());
    CHECK(curve() == 3.25);
    stage.key("Ctrl+Z");
    CHECK(desk.course() == road03());
  }
  SECTION("a click on another row leaves that row alone") {
    stage.type("3.25");
    stage.click("cell:5:Curve");
    CHECK(curve() == 3.25);
    CHECK(desk.course().route.rows()[4].curve == 0);
    CHECK(desk.steps() == 1);
  }
}

TEST_CASE("A drag is one step, and Esc cancels it", "[ui]") {
  Stage stage(rectangle());
  stage.click("point:3");
  const std::string target = GENERATE("point:3", "height:3", "field:Radius", "cell:3:Radius");
  CAPTURE(target);
  for (const bool cancelled : {true, false}) {
    stage.hold(stage.at(target), {30, -12});
    REQUIRE(stage.desk.course() != rectangle());
    if (cancelled) stage.key("Esc");
    stage.send(ui::MoveEvent{ui::mouse() + Vec2(5, 0)});
    stage.release();
    CHECK((stage.desk.course() == rectangle()) == cancelled);
    CHECK(stage.desk.steps() == (cancelled ? 0 : 1));
  }
}

TEST_CASE("Picking is exact at 100 % and at 200 %", "[ui]") {
  const double scale = GENERATE(1, 2);
  CAPTURE(scale);
  Stage stage(rectangle(), scale);
  Desk& desk = stage.desk;
  const Vec2 corner = stage.onMap({200, 300});
  CHECK(glm::distance(stage.at("point:3"), corner) < 0.01);
  stage.click(corner + Vec2(11, 0) * scale);
  CHECK(desk.open.selection().empty());
  stage.click(corner + Vec2(7, 0) * scale);
  CHECK(desk.open.selection() == IdSet{desk.course().route.points()[2].id});

  const double metresPerPixel = 1 / desk.open.view.map.pixelsPerMetre;
  stage.hold(corner, stage.onMap({260, 280}) - corner);
  stage.release();
  CHECK(glm::distance(desk.course().route.points()[2].position(), Vec2(260, 280)) < 2 * metresPerPixel);
  stage.click(stage.onMap({0, 200}));
  CHECK(desk.open.cursor() == near(50, metresPerPixel));
}

TEST_CASE("In the scene, a click picks the quad whose pixels are under it", "[ui]") {
  constexpr Colour red = rgb(0xFF0000);
  Stage stage({.quads = {{.corners = {{{2, 5, 0}, {12, 5, 0}, {12, 5, 8}, {2, 5, 8}}}, .colour = red}}},
              GENERATE(1, 2));
  Desk& desk = stage.desk;
  const Box picture = stage.box("scene");
  Image image(roundToInt(picture.size().x), roundToInt(picture.size().y));
  renderScene(image, desk.open.track(), desk.assets, desk.open.shot(stage.desk.settings));
  std::vector<Vec2> painted;
  for (int i = 0; i < std::ssize(image.pixels); ++i) {
    if (image.pixels[i].r > 120 && image.pixels[i].g < 50) painted.emplace_back(i % image.width, i / image.width);
  }
  REQUIRE(painted.size() > 100);
  const Vec2 middle = painted[painted.size() / 2];
  std::erase_if(painted, [&](Vec2 pixel) { return pixel.y != middle.y; });
  const std::pair<Vec2, std::size_t> clicks[] = {{painted.front() + Vec2(2, 0), 1},
                                                 {painted.front() - Vec2(2, 0), 0},
                                                 {painted.back() - Vec2(2, 0), 1},
                                                 {painted.back() + Vec2(2, 0), 0}};
  for (const auto& [pixel, picked] : clicks) {
    stage.click(picture.low + pixel);
    CHECK(desk.open.selection().size() == picked);
    stage.key("Esc");
  }
}

TEST_CASE("Of 10,000 rows only those that show are drawn", "[ui]") {
  const auto verticesWith = [](int rows) {
    Course course = tableCourse(std::vector<Row>(rows, {.count = 2}), false);
    course.games = {.topDown = false, .scene = false};
    Stage stage(course);
    stage.key("Ctrl+4");
    stage.click("cell:1:Count");
    stage.key("End");
    CHECK(stage.shows("cell:" + std::to_string(rows) + ":Count"));
    CHECK_FALSE(stage.shows("cell:1:Count"));
    return ImGui::GetDrawData()->TotalVtxCount;
  };
  const int few = verticesWith(100);
  CHECK(verticesWith(10'000) < 1.5 * few);
}

TEST_CASE("An edit redraws all three previews in its frame, and nothing else does", "[ui]") {
  Stage stage(rectangle());
  stage.click("point:3");
  stage.desk.open.analysis.finish(stage.desk.document);
  long drawn = stage.previewsDrawn();
  const auto redrawn = [&] { return stage.previewsDrawn() - std::exchange(drawn, stage.previewsDrawn()); };
  for (const char* const name : {"road", "top-down", "scene", "map", "strips"})
    stage.send(ui::MoveEvent{stage.at(name)});
  for (const char* const name : {"tab:Scenery", "menu:View"}) stage.click(name);
  stage.key("Esc");
  CHECK(redrawn() == 0);

  stage.send(ui::MoveEvent{stage.at("top-down")});
  stage.send(ui::WheelEvent{{0, 1}});
  CHECK(redrawn() == 1);

  stage.hold(stage.at("point:3"), {10, 0});
  redrawn();
  stage.send(ui::MoveEvent{ui::mouse() + Vec2(10, 0)});
  CHECK(redrawn() == 3);
  stage.release();
  CHECK(redrawn() == 0);
}

TEST_CASE("The car's keys are let go when the window loses the keyboard", "[ui]") {
  Stage stage(straight(2000));
  stage.key("Shift+F5");
  const auto travelled = [&] {
    const double from = stage.desk.open.cursor();
    for (int frame = 0; frame < 10; ++frame) stage.frame();
    return stage.desk.open.cursor() - from;
  };
  stage.send(pressOf("Up"));
  const double first = travelled();
  CHECK(travelled() > first);
  stage.send(ui::BlurEvent{});
  const double coasting = travelled();
  CHECK(travelled() < coasting);
}

}  // namespace chicane::test
