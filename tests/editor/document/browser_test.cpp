#include "core/io/language.h"
#include "core/io/run_file.h"
#include "editor/document/commands/browser_commands.h"
#include "editor/document/commands/file_commands.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {

TEST_CASE("In a browser no action has a key that the browser keeps, and no new clash arises", "[document]") {
  std::vector<Action> actions(allActions().begin(), allActions().end());
  adaptToBrowser(actions);
  const auto countOf = [](std::span<const Action> list, std::string_view chord) {
    return std::ranges::count_if(
        list, [&](const Action& action) { return std::ranges::count(split(action.keys, ' '), chord) > 0; });
  };
  for (const char* const kept :
       {"Ctrl+N", "Ctrl+Shift+N", "Ctrl+T", "Ctrl+W", "Ctrl+Q", "Ctrl+Tab", "Ctrl+PageUp", "Ctrl+1", "Ctrl+R"})
    CHECK(countOf(actions, kept) == 0);
  for (const Action& action : actions) {
    if (action.firstChord().starts_with("Alt+")) CHECK(countOf(actions, action.firstChord()) == 1);
  }
  CHECK(std::ranges::count(actions, "run-game", &Action::id) == 0);
}

TEST_CASE("Saving hands over the course with its pictures", "[document]") {
  Desk desk(rectangle());
  std::vector<Path> handed;
  desk.host.handOver = [&](const std::vector<Path>& files) { handed = files; };
  must(writeFile(desk.file("grass.png"), encodePng(Image(2, 2))));
  desk.open.apply("Ground"_tr, [&](Course& course) { course.scene.groundImage = {desk.file("grass.png").string()}; });
  desk.saveTo(desk.file());
  desk.wait(0.1);
  CHECK(handed == std::vector{desk.file("grass.png"), desk.file()});
}

TEST_CASE("A tester's run stands ahead of the cursor, and sets off with the car", "[document]") {
  Desk desk(straight(200));
  // North at 10 m/s.
  RunLeg leg{"lap", desk.open.line().length()};
  for (int second = 0; second <= 30; ++second)
    leg.samples.push_back({.seconds = 1.0 * second, .position = {0, 10 * second, 0}, .s = 10.0 * second, .speed = 10});
  must(writeFile(desk.file("friend.json"), runText({"Lap", 30, false, {leg}})));
  openDropped(desk, {desk.file("friend.json")});
  CHECK(desk.warnings().empty());
  const auto ghostsPlace = [&] { return desk.open.shot(desk.settings).others.at(0).position.y; };
  desk.open.setCursor(100);
  CHECK(ghostsPlace() == near(112, 1e-6));
  desk.run("drive");
  for (int frame = 0; frame < 4; ++frame) desk.open.play.advance(0.5, {}, desk.document.sharedTrack());
  CHECK(ghostsPlace() == near(120, 0.5));
  CHECK_FALSE(desk.document.modified());

  desk.run("hide-runs");
  leg.length = 999;
  must(writeFile(desk.file("friend.json"), runText({"Lap", 30, false, {leg}})));
  openFile(desk, desk.file("friend.json"));
  CHECK(mentions(desk.warnings(), "999 m"));
}

TEST_CASE("A browser's messages leave out the folder in which it keeps files", "[document]") {
  Language language;
  language.hideFolder("/browser/files");
  CHECK(language.translate("Exported {}."_tr("/browser/files/cup/lap.json")) == "Exported cup/lap.json.");
  CHECK(language.translate("Exported {}."_tr("/browser/files2/lap.json")) == "Exported /browser/files2/lap.json.");
}

}  // namespace chicane::test
