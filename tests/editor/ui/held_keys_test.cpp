#include "tests/editor/ui/stage.h"

namespace chicane::test {
namespace {

/// With 60 repeats a second and 10 frames a second. The last frame's worth is left waiting.
void holdKey(
    Stage& stage, std::string_view chord, int frames, const std::function<void()>& afterEach = [] {}) {
  ui::KeyEvent key = pressOf(chord);
  stage.push(key);
  key.repeat = true;
  for (int frame = 0; frame < frames; ++frame) {
    stage.frame(0.1);
    afterEach();
    for (int repeat = 0; repeat < 6; ++repeat) stage.push(key);
  }
}

void letGo(Stage& stage, std::string_view chord) {
  ui::KeyEvent key = pressOf(chord);
  key.down = false;
  stage.push(key);
}

}  // namespace

TEST_CASE("The brake acts within two frames, however long the throttle was held", "[ui]") {
  // Each frame's distance, after the throttle is let go.
  const auto distancesAfter = [](bool braking) {
    Stage stage(straight(2000));
    stage.key("Shift+F5");
    holdKey(stage, "Up", 20);
    letGo(stage, "Up");
    if (braking) stage.push(pressOf("Down"));
    std::array<double, 2> distances{};
    for (double& distance : distances) {
      const double from = stage.desk.open.cursor();
      stage.frame(0.1);
      distance = stage.desk.open.cursor() - from;
    }
    return distances;
  };
  const auto braked = distancesAfter(true);
  CHECK(braked[1] < braked[0]);
  CHECK(braked[1] < distancesAfter(false)[1]);
}

TEST_CASE("A held F5 starts one drive", "[ui]") {
  Stage stage(straight(2000));
  holdKey(stage, "F5", 5, [&] { CHECK(stage.desk.open.play.mode() == PlayMode::driving); });
}

TEST_CASE("A held arrow moves down the table, and stops when it is let go", "[ui]") {
  Stage stage(tableCourse(std::vector<Row>(40, {.count = 5})));
  stage.click("cell:1:Count");
  holdKey(stage, "Down", 5);
  letGo(stage, "Down");
  stage.settle();
  CHECK(stage.desk.open.selection() == IdSet{stage.desk.course().route.rows()[5].id});
}

}  // namespace chicane::test
