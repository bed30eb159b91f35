#include "core/edit/validate.h"
#include "tests/editor/ui/stage.h"
#include "tests/support/marks.h"

namespace chicane::test {
namespace {

struct Shortcut {
  const char* chord;
  Keeps keeps;
  bool removesRow = false;
};

constexpr Shortcut tableShortcuts[] = {
    {"Insert", Keeps::rowOrPoint},  {"Delete", Keeps::rowOrPoint, true}, {"Ctrl+X", Keeps::rowOrPoint, true},
    {"Ctrl+C", Keeps::rowOrPoint},  {"Ctrl+V", Keeps::rowOrPoint},       {"Ctrl+D", Keeps::rowOrPoint},
    {"Alt+Up", Keeps::rowOrPoint},  {"Alt+Down", Keeps::rowOrPoint},     {"Ctrl+T", Keeps::ground},
    {"Ctrl+Shift+M", Keeps::share}, {"Shift+C", Keeps::ground},          {"Ctrl+L", Keeps::existence}};

/// Each makes one edit as a designer would, and checks the marks.
void editTableAtRandom(Stage& stage, Dice& dice) {
  const Course before = stage.desk.course();
  stage.desk.open.selectAndShow({before.route.rows()[0].id}, before.route.rows()[0].id);
  stage.settle();
  const int row = dice.whole(1, 3);
  stage.click("cell:" + std::to_string(row + 1) + ":Count");
  if (dice.chance(0.15)) {
    stage.type(std::to_string(dice.whole(2, 90)));
    stage.key("Enter");
    return checkMarks(before, stage.desk.course(), Keeps::rowOrPoint);
  }
  const Shortcut& shortcut = tableShortcuts[dice.whole(0, static_cast<int>(std::size(tableShortcuts)) - 1)];
  CAPTURE(shortcut.chord);
  stage.send(ui::MoveEvent{stage.at("map")});
  stage.key(shortcut.chord);
  checkMarks(before, stage.desk.course(), shortcut.keeps,
             shortcut.removesRow ? IdSet{before.route.rows()[row].id} : IdSet{});
}

void editPointsAtRandom(Stage& stage, Dice& dice) {
  const Course before = stage.desk.course();
  const SharedList<Point>& points = before.route.points();
  const int index = dice.whole(1, before.route.size() - 1);
  const Vec2 pixel = stage.onMap(points[index].position());
  if (dice.chance(0.6)) {
    stage.hold(pixel, {dice.between(-12, 12), dice.between(-12, 12)});
    stage.release();
    return checkMarks(before, stage.desk.course(), Keeps::existence);
  }
  stage.click(pixel);
  if (stage.desk.open.selection() != IdSet{points[index].id}) return;
  stage.key("Delete");
  checkMarks(before, stage.desk.course(), Keeps::rowOrPoint, {points[index - 1].id, points[index].id});
}

}  // namespace

TEST_CASE("After any edit by mouse or keys, the course saves and things stay on their road", "[ui]") {
  for (unsigned seed = 0; seed < 8; ++seed) {
    Dice dice(seed);
    Stage stage(seed % 4 == 0 ? randomCircuit(seed) : road03());
    Desk& desk = stage.desk;
    int edits = 0;
    for (int step = 0; step < 12 && desk.course().route.size() > 4; ++step) {
      CAPTURE(seed, step);
      desk.open.apply("Marks"_tr, [&](Course& course) { addMarks(course, dice); });
      desk.prompts.notices.clear();
      const std::size_t steps = desk.steps();
      desk.course().route.isTable() ? editTableAtRandom(stage, dice) : editPointsAtRandom(stage, dice);
      edits += desk.steps() > steps ? 1 : 0;
      must(validate(desk.course()));
      checkReopensTheSame(desk.course());
    }
    CHECK(edits >= 2);
  }
}

}  // namespace chicane::test
