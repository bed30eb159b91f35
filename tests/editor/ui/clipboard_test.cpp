#include "core/geometry/structures.h"
#include "tests/editor/ui/stage.h"

namespace chicane::test {
namespace {

Quad wallAt(double x) { return {.corners = {{{x - 1, 0, 0}, {x + 1, 0, 0}, {x + 1, 0, 2}, {x - 1, 0, 2}}}}; }

Course mixedScene() { return {.quads = {wallAt(20), wallAt(100)}, .structures = {{.x = 10}}}; }

}  // namespace

TEST_CASE("A column of structures and quads pastes back as it was copied", "[ui]") {
  Stage stage(mixedScene());
  const Course before = stage.desk.course();
  stage.click("cell:1:X");
  stage.key("Shift+End");
  stage.key("Ctrl+Shift+C");
  REQUIRE(stage.desk.clipboardText == "10\n20\n100\n");
  stage.key("Home");
  stage.key("Ctrl+V");
  CHECK(stage.desk.course() == before);

  stage.desk.clipboardText = "1\n2\nthree\n";
  stage.key("Ctrl+V");
  CHECK(stage.desk.course() == before);
}

TEST_CASE("A house is pasted under the mouse on the map", "[ui]") {
  Stage stage(mixedScene());
  stage.click(stage.onMap({10, 0}));
  stage.key("Ctrl+C");
  stage.send(ui::MoveEvent{stage.onMap({60, 5})});
  stage.settle();
  stage.key("Ctrl+V");
  REQUIRE(stage.desk.course().structures.size() == 2);
  const Structure& pasted = stage.desk.course().structures[1];
  CHECK(glm::distance(Vec2(pasted.x, pasted.y), Vec2(60, 5)) < 1);
  CHECK(stage.desk.open.selection() == IdSet{pasted.id});
}

TEST_CASE("Cut rows take their objects to another window, and a spreadsheet gets their cells", "[ui]") {
  Course course = tableCourse({{.count = 50}, {.count = 40, .curve = 1}}, false);
  course.objects = {{.kind = "sign", .at = {2, 0.25}}};
  Desk first(course);
  first.document.select({2});
  first.run("cut");
  CHECK(first.course().objects.empty());
  CHECK(first.clipboardText.starts_with("40\t1\t0"));

  Desk second(first.home);
  second.open.startOn(tableCourse({{.count = 50}}, false));
  second.clipboardText = first.clipboardText;
  second.run("paste");
  REQUIRE(second.course().objects.size() == 1);
  CHECK(second.open.line().distanceOf(second.course().objects[0].at) == 120);

  second.clipboardText = "30\t1\t0\n";
  second.run("paste");
  CHECK(second.course().objects.size() == 1);
  CHECK(second.open.line().length() == 240);
}

TEST_CASE("Deleting rows says what stood on them", "[ui]") {
  Course course = road03();
  course.objects = {{.at = {2, 0.5}}};
  Desk desk(course);
  desk.document.select({2});
  desk.run("delete");
  CHECK(mentions(desk.warnings(), "went with it"));
}

TEST_CASE("Copying settings changes nothing until it is answered, and keeps the chosen theme", "[ui]") {
  Course course = road03();
  course.theme = "coast";
  Desk desk(course);
  const Course other{.profile = *profilePreset("pico8"), .handling = articleHandling(), .theme = "city"};
  must(saveCourse(other, desk.file("other.course.json")));
  desk.run("copy-game");
  desk.choose(desk.file("other.course.json"));
  desk.answer("Cancel");
  CHECK(desk.course() == course);

  desk.run("copy-game");
  desk.choose(desk.file("other.course.json"));
  desk.answer("Keep the table's numbers");
  CHECK(desk.course().handling == other.handling);
  CHECK(desk.course().profile == other.profile);
  CHECK(desk.course().theme == "coast");
  CHECK(desk.steps() == 1);
}

}  // namespace chicane::test
