#include "editor/document/commands/course_commands.h"
#include "tests/editor/ui/stage.h"

namespace chicane::test {

TEST_CASE("A letter typed on a cell starts no tool", "[ui]") {
  Stage stage(road03());
  stage.click("cell:3:Curve");
  stage.type("ok");
  stage.key("Enter");
  CHECK(stage.desk.open.view.tool == Tool::select);
  CHECK(stage.desk.course() == road03());
  REQUIRE(stage.desk.prompts.notices.size() == 1);
  CHECK(mentions(stage.desk.prompts.notices[0].text.english(), "not a number"));
}

TEST_CASE("A number out of range stops at the limit, and a message names the range", "[ui]") {
  Stage stage(rectangle());
  stage.click("cell:2:Radius");
  stage.type("-5");
  stage.key("Enter");
  CHECK(stage.desk.course().route.points()[1].radius == 0);
  REQUIRE(stage.desk.prompts.notices.size() == 1);
  CHECK(mentions(stage.desk.prompts.notices[0].text.english(), "Radius goes from 0"));
}

TEST_CASE("Cells of the points table are copied and pasted", "[ui]") {
  Course course = rectangle();
  course.route.editPoints()[1].z = 2.5;
  Stage stage(course);
  stage.click("cell:2:Height");
  stage.key("Ctrl+C");
  stage.click("cell:3:Height");
  stage.key("Ctrl+V");
  CHECK(stage.desk.course().route.points()[2].z == 2.5);

  stage.desk.clipboardText = "words";
  stage.key("Ctrl+V");
  CHECK(mentions(stage.desk.errors(), "Nothing was pasted"));
  stage.key("Ctrl+Z");
  CHECK(stage.desk.errors().empty());
}

TEST_CASE("Esc closes a submenu with its menu", "[ui]") {
  Stage stage(road03());
  stage.click("menu:Insert");
  stage.click("menu:Piece");
  stage.settle();
  REQUIRE(stage.shows("item:piece-straight"));
  stage.key("Esc");
  stage.settle();
  CHECK_FALSE(stage.shows("item:piece-straight"));
  CHECK_FALSE(stage.shows("item:add-row"));
}

TEST_CASE("A course opens by its name without the ending", "[ui]") {
  Stage stage(road03());
  stage.desk.saveTo(stage.desk.file());
  stage.desk.run("new-table");
  stage.key("Ctrl+O");
  stage.settle();
  stage.type("lap");
  stage.key("Enter");
  CHECK(stage.desk.open.storage.path() == stage.desk.file());
}

TEST_CASE("The orbit camera comes back after a walk", "[ui]") {
  Stage stage(Course{});
  stage.desk.open.view.orbit->distance = 77;
  stage.key("F7");
  CHECK_FALSE(stage.desk.open.view.orbit);
  stage.key("Esc");
  REQUIRE(stage.desk.open.view.orbit);
  CHECK(stage.desk.open.view.orbit->distance == 77);
}

TEST_CASE("A rule for several points ends at the last of them", "[ui]") {
  Desk desk(rectangle());
  const Anchor first = desk.open.line().anchors()[1];
  const Anchor last = desk.open.line().anchors()[3];
  desk.document.select({first.id, last.id});
  desk.run("add-rule");
  CHECK(desk.open.line().distanceOf(desk.course().scenery.back().stretch.from) == first.begin);
  CHECK(desk.open.line().distanceOf(desk.course().scenery.back().stretch.to) == last.begin);
}

TEST_CASE("The status bar cancels an export, and a message says that it was not written", "[ui]") {
  Course course = road03();
  course.exports = {{"table-csv", "lap.csv"}};
  Stage stage(course);
  Desk& desk = stage.desk;
  desk.saveTo(desk.file());
  must(Approvals(desk.host.stateFolder).add(course.exports[0], desk.file()));
  desk.holdJobs();
  stage.key("Ctrl+E");
  stage.click("cancel-job");
  desk.finishExports();
  stage.settle();
  CHECK_FALSE(stage.shows("cancel-job"));
  CHECK_FALSE(exists(desk.file("lap.csv")));
  CHECK(mentions(desk.warnings(), "cancelled"));
}

TEST_CASE("Keys wait for work that is soon done, and longer work gets a dialog that cancels it", "[ui]") {
  Stage stage(road03(), 1, 0);
  stage.desk.holdJobs();
  stage.send(pressOf("Ctrl+L"));
  stage.push(ui::KeyEvent{.name = "L", .down = false});
  stage.push(pressOf("Ctrl+Z"));
  stage.frame();
  CHECK_FALSE(stage.shows("dialog:Close the lap"));
  stage.desk.prompts.waiting.finish();
  CHECK(stage.desk.open.line().loops());
  stage.settle();
  CHECK_FALSE(stage.desk.open.line().loops());

  stage.send(pressOf("Ctrl+L"));
  for (int i = 0; i < 20; ++i) stage.frame();
  CHECK(stage.shows("dialog:Close the lap"));
  stage.key("Esc");
  CHECK_FALSE(stage.desk.prompts.active());
  CHECK_FALSE(stage.desk.open.line().loops());
}

TEST_CASE("Input from before the dialog of a long wait reaches no panel, and its keys act afterwards", "[ui]") {
  Stage stage(road03(), 1, 0);
  stage.desk.holdJobs();
  stage.send(ui::MoveEvent{stage.at("add-row")});
  const std::size_t rows = stage.desk.course().route.rows().size();
  stage.desk.run("reverse");
  stage.push(pressOf("Ctrl+Z"));
  for (const bool down : {true, false}) stage.push(ui::ButtonEvent{0, down});
  for (int i = 0; i < 30; ++i) stage.frame();
  CHECK(stage.shows("dialog:Reverse"));
  CHECK(stage.desk.course().route.rows().size() == rows);
  stage.desk.prompts.waiting.finish();
  CHECK(stage.desk.steps() == 1);
  stage.settle();
  CHECK(stage.desk.steps() == 0);
}

TEST_CASE("Keys from before the dialog of a long wait do not act after Cancel, or after a lost click", "[ui]") {
  Stage stage(road03(), 1, 0);
  stage.desk.rename("edited");
  stage.desk.holdJobs();
  stage.send(ui::MoveEvent{stage.at("add-row")});
  stage.desk.run("reverse");
  const bool cancels = GENERATE(false, true);
  if (!cancels) {
    for (const bool down : {true, false}) stage.push(ui::ButtonEvent{0, down});
  }
  stage.push(pressOf("Ctrl+Z"));
  for (int i = 0; i < 30; ++i) stage.frame();
  if (cancels) stage.key("Esc");
  stage.desk.prompts.waiting.finish();
  stage.settle();
  CHECK(stage.desk.course().name == "edited");
  CHECK(stage.desk.steps() == (cancels ? 1 : 2));
}

}  // namespace chicane::test
