#include "tests/editor/ui/stage.h"
#include "tests/support/branches.h"

namespace chicane::test {

TEST_CASE("The branch tool makes a branch from clicks, whose end slides along the road", "[ui]") {
  Stage stage(rectangle());
  const Desk& desk = stage.desk;
  stage.key("J");
  for (const Vec2 place : {Vec2(0, 180), Vec2(40, 240), Vec2(130, 300)}) stage.click(stage.onMap(place));
  REQUIRE(desk.course().branches.size() == 1);
  CHECK(desk.steps() == 1);
  const auto fork = [&] { return desk.open.track().branches()[0].track->line().at(0).position; };
  CHECK(glm::distance(fork(), Vec2(0, 180)) < 3);

  stage.desk.open.analysis.finish(stage.desk.document);
  const BranchEstimate* const estimate = desk.open.analysis.findings().estimateOf(desk.course().branches[0].id);
  REQUIRE(estimate != nullptr);
  CHECK(estimate->saves > 0);

  stage.drag(stage.onMap(fork()), stage.onMap({-20, 110}) - stage.onMap(fork()));
  CHECK(glm::distance(fork(), Vec2(0, 110)) < 3);
  CHECK(desk.steps() == 2);
}

TEST_CASE("Cutting a row that holds one end of a branch says that the branch has moved", "[ui]") {
  Stage stage(straightWithBypass());
  stage.click("cell:1:Count");
  stage.key("Ctrl+X");
  CHECK(stage.desk.course().branches.size() == 1);
  CHECK(mentions(stage.desk.warnings(), "Bypass"));
}

TEST_CASE("Fix all mends the problems of one kind in one step", "[ui]") {
  Course course = straightWithBypass();
  for (const double s : {50, 100, 150}) addObjectAt(course, "tree", s, 2);
  Stage stage(course);
  stage.desk.open.analysis.finish(stage.desk.document);
  stage.settle();
  stage.click("fix-all:scenery-on-road");
  stage.desk.open.analysis.finish(stage.desk.document);
  stage.settle();
  CHECK_FALSE(stage.shows("problem:scenery-on-road"));
  CHECK(stage.desk.steps() == 1);
  for (const SceneryObject& tree : stage.desk.course().objects) CHECK(tree.offset > 8);
}

TEST_CASE("The clock is set from the menu, and its bonuses for a margin", "[ui]") {
  Stage stage(straightWithBypass());
  stage.chooseFromMenus({"Course"}, "set-clock");
  stage.desk.open.analysis.finish(stage.desk.document);
  stage.settle();
  // A good driver takes 1.08 × 10.5 s to the checkpoint, and has 3 s to spare.
  CHECK(stage.desk.course().timeLimit == 15);
  // The table of times has taken the place of the menu's action.
  CHECK(stage.shows("Set the clock"));
  CHECK_FALSE(stage.shows("set-clock"));
}

}  // namespace chicane::test
