#include "tests/editor/ui/stage.h"

namespace chicane::test {
namespace {

std::vector<Problem> problemsShown(Stage& stage) {
  stage.desk.open.analysis.finish(stage.desk.document);
  stage.settle();
  return stage.desk.open.currentFindings()->problems;
}

void walkFor(Stage& stage, int frames) {
  stage.send(pressOf("Up"));
  for (int frame = 0; frame < frames; ++frame) stage.frame();
  stage.send(ui::BlurEvent{});
}

}  // namespace

TEST_CASE("With the mouse alone, a hilly circuit of eight corners reaches no problems", "[ui]") {
  Stage stage;
  const Desk& desk = stage.desk;
  stage.chooseFromMenus({"File", "New"}, "new-points");
  const Vec2 corners[] = {{0.15, 0.8}, {0.12, 0.3}, {0.35, 0.18}, {0.5, 0.42},
                          {0.7, 0.2},  {0.88, 0.4}, {0.8, 0.82},  {0.48, 0.7}};
  const Box map = stage.box("map");
  for (const Vec2 corner : corners) stage.click(map.low + map.size() * corner);
  stage.click("point:1");
  CHECK(desk.open.view.tool == Tool::select);
  for (const auto& [handle, pixels] : {std::pair("height:3", -14), std::pair("height:6", -10)})
    stage.drag(stage.at(handle), {0, pixels});

  std::vector<Problem> problems = problemsShown(stage);
  CHECK(std::ranges::count(problems, "no-checkpoints", &Problem::code) == 1);
  for (int fixes = 0; fixes < 12 && !problems.empty(); ++fixes, problems = problemsShown(stage)) {
    stage.click("fix:" + std::string(problems.front().code));
  }
  for (const Problem& problem : problems) FAIL_CHECK(problem.message.english());
  CHECK(desk.course().dismissed.empty());
  CHECK(desk.open.line().loops());
  CHECK(std::ranges::count_if(desk.open.line().corners(),
                              [](const Corner& each) { return std::abs(each.turn) > 0.2; }) == 8);
  CHECK(std::ranges::max(desk.course().route.points(), {}, &Point::z).z > 3);
  CHECK(desk.open.track().gates().size() >= 3);
}

TEST_CASE("A house and a ramp are placed, textured and walked onto with no coordinate typed", "[ui]") {
  Stage stage;
  const Desk& desk = stage.desk;
  stage.chooseFromMenus({"File", "New"}, "new-scene");
  const auto place = [&](const std::string& kind, Vec2 where, const char* field, const char* texture) {
    stage.chooseFromMenus({"Insert", "Structure"}, "place-" + kind);
    stage.click(stage.onMap(where));
    stage.key("Esc");
    stage.click(field);
    stage.click(texture);
    return desk.course().structures.back();
  };
  const Structure ramp = place("ramp", {0, 10}, "field:Top image", "Cobbles");
  const Structure house = place("house", {14, 12}, "field:Wall image", "Brick");
  CHECK(ramp.topImage == ImageRef::builtin("cobbles"));
  CHECK(house.sideImage == ImageRef::builtin("brick"));

  stage.click("walk");
  const Vec3& feet = desk.open.play.walker().position;
  for (int stride = 0; stride < 100 && feet.y < ramp.y; ++stride) walkFor(stage, 2);
  CHECK(feet.y >= ramp.y);
  CHECK(feet.z == near(ramp.height * (0.5 + (feet.y - ramp.y) / ramp.depth), 1e-6));

  stage.key("Esc");
  stage.rightClick(stage.onMap({house.x, house.y - house.depth / 2 - 3}));
  stage.click("item:walk-from-here");
  walkFor(stage, 60);
  CHECK(feet.y == near(house.y - house.depth / 2 - 0.5, 0.5));
}

}  // namespace chicane::test
