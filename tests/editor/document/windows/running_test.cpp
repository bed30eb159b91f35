#include "tests/editor/document/running.h"

namespace chicane::test {

TEST_CASE("The game gets names as text, in either spelling, after the save and the exports", "[document]") {
  Desk desk(rectangle());
  const std::string name = "a & mkdir pasted";
  desk.saveTo(desk.file("峠/" + name + ".course.json"));
  desk.open.apply("Remember"_tr, [&](Course& course) { rememberTarget(course, {"segments-csv", "lap.csv"}); });
  desk.open.setCursor(125);
  setCommandAndRun(desk, "echo \"$CHICANE_NAME\",%CHICANE_AT_M%& type lap.csv & exit 3");
  desk.finishExports();
  desk.answer("Allow");
  CHECK(firstLineOfRun(desk) == '"' + name + "\",125");
  CHECK(desk.ownGame.lines().at(1) == "index,curve,pitch");
  CHECK(desk.ownGame.exitStatus() == 3);
  CHECK_FALSE(exists(desk.file("峠/pasted")));
}

TEST_CASE("The next press ends the game with all that it started", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  // No second shell can write to the file until the first one's child, which has it open, is gone.
  must(writeFile(desk.file("game.bat"), "@echo running 1>&2\r\n:again\r\n@goto again\r\n"));
  setCommandAndRun(desk, "cmd /c game.bat > held");
  const auto isRunning = [&] {
    return !desk.ownGame.lines().empty() && desk.ownGame.lines().front().starts_with("running");
  };
  waitForGame(desk, isRunning);
  desk.run("run-game");
  waitForGame(desk, isRunning);
  desk.run("stop-game");
  CHECK_FALSE(desk.ownGame.isRunning());
  CHECK(removeFile(desk.file("held")));
}

}  // namespace chicane::test
