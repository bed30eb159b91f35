#include "tests/editor/ui/stage.h"

namespace chicane::test {

TEST_CASE("A count is typed in a cell or in the inspector", "[ui]") {
  Stage stage(tableCourse({{.count = 40}, {.count = 60}}, false));
  Desk& desk = stage.desk;
  desk.holdJobs();
  stage.click("cell:2:Count");
  const bool inInspector = GENERATE(false, true);
  CAPTURE(inInspector);
  if (inInspector) stage.click("field:Count");
  const auto countAfter = [&](const char* text) {
    stage.type(text);
    stage.key("Enter");
    return desk.course().route.rows()[1].count;
  };

  SECTION("one that is refused leaves none of its beginnings") {
    CHECK(countAfter("300000") == 60);
    CHECK(desk.steps() == 0);
    CHECK_FALSE(desk.prompts.notices.empty());
  }
  SECTION("with a comma between thousands") {
    CHECK(countAfter("1,000") == 1000);
    CHECK(desk.prompts.notices.empty());
  }
  SECTION("with decimals, it is rounded and a message says so") {
    CHECK(countAfter("7.6") == 8);
    CHECK(mentions(desk.noticesOf(NoticeKind::news), "rounded"));
  }
}

TEST_CASE("A comma that could mean two things is never read in silence", "[ui]") {
  Stage stage(rectangle());
  const auto xOf = [&](int point) { return stage.desk.course().route.points()[point].x; };
  stage.click("cell:3:X");
  SECTION("typed") {
    stage.type("1,250");
    stage.key("Enter");
    CHECK(xOf(2) == 1250);
    CHECK(mentions(stage.desk.noticesOf(NoticeKind::news), "read as 1250"));
  }
  SECTION("pasted") {
    stage.desk.clipboardText = "1,250\n300\n";
    stage.key("Ctrl+V");
    CHECK(xOf(2) == 1250);
    CHECK(mentions(stage.desk.noticesOf(NoticeKind::news), "thousands"));
  }
  SECTION("pasted beside a decimal comma") {
    stage.desk.clipboardText = "210,125\n200,5\n";
    stage.key("Ctrl+V");
    CHECK(xOf(2) == 210.125);
  }
}

TEST_CASE("A slip in a dialog's field leaves none of its beginnings", "[ui]") {
  Stage stage(rectangle());
  stage.desk.prompts.dialog = Dialog::scaleToLength;
  stage.settle();
  stage.type("500x");
  stage.click("dialog:Scale to a length");
  // Four corners of 40 m each cut 80 m of straight, and add a quarter of a circle.
  CHECK(stage.valueOf("Length") == std::to_string(roundToInt(1000 - 4 * 80 + 2 * pi * 40)));
}

TEST_CASE("Every kind of field shows Mixed where the selected items differ", "[ui]") {
  Course course;
  course.quads.edit().resize(2);
  for (Quad& quad : course.quads.edit()) quad.corners = {{{2, 5, 0}, {12, 5, 0}, {12, 5, 8}, {2, 5, 8}}};
  Quad& first = course.quads.edit()[0];
  first.name = "door";
  first.image = ImageRef::builtin("grass");
  first.colour = rgb(0x123456);
  first.floor = true;
  first.opacity = 0.5;
  Stage stage(course);
  stage.click("cell:1:X");
  const char* const labels[] = {"Name", "Image", "Colour", "Floor", "Opacity"};
  for (const char* const label : labels) CHECK(stage.valueOf(label) != "Mixed");
  stage.key("Shift+Down");
  for (const char* const label : labels) CHECK(stage.valueOf(label) == "Mixed");
  CHECK(stage.valueOf("Solid") != "Mixed");

  stage.click("field:Floor");
  stage.click("field:Name");
  stage.type("wall");
  stage.key("Enter");
  for (const Quad& quad : stage.desk.course().quads) {
    CHECK(quad.floor);
    CHECK(quad.name == "wall");
  }
  CHECK(stage.valueOf("Floor") != "Mixed");
  CHECK(stage.desk.course().quads[1].image.empty());
}

TEST_CASE("A choice shows Mixed where the selected rows differ", "[ui]") {
  Stage stage(tableCourse({{.count = 9, .easing = Easing::easeInOut}, {.count = 9}}));
  stage.click("cell:1:Count");
  stage.key("Shift+Down");
  CHECK(stage.valueOf("Easing") == "Mixed");
  CHECK(stage.valueOf("Count") == "9");
}

TEST_CASE("Properties that differ show Mixed, and are replaced only on request", "[ui]") {
  Stage stage(tableCourse({{.count = 9, .properties = {{"bonus", 5.0}}}, {.count = 9, .properties = {{"ice", true}}}}));
  stage.click("cell:1:Count");
  stage.key("Shift+Down");
  stage.desk.open.view.maximisedPanel = Panel::inspector;
  stage.settle();
  CHECK(stage.valueOf("Properties") == "Mixed");
  stage.click("field:Properties");
  stage.click("Replace all with the first one's");
  CHECK(stage.desk.course().route.rows()[1].properties == Properties{{"bonus", 5.0}});
}

TEST_CASE("A quad has the same number in the table and in the inspector", "[ui]") {
  Course course;
  course.structures.edit().resize(2);
  course.quads.edit().push_back({.corners = {{{2, 5, 0}, {12, 5, 0}, {12, 5, 8}, {2, 5, 8}}}});
  Stage stage(course);
  stage.click("cell:3:X");
  CHECK(stage.desk.open.selection() == IdSet{stage.desk.course().quads[0].id});
  CHECK(stage.shows("heading:Quad 3"));
}

}  // namespace chicane::test
