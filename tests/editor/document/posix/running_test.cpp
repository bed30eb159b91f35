#include "tests/editor/document/running.h"

namespace chicane::test {

TEST_CASE("The game gets names as text, after the save and the exports", "[document]") {
  Desk desk(rectangle());
  const std::string name = "a $(echo > pasted); 'b' \"c\"";
  desk.saveTo(desk.file(name + ".course.json"));
  const ExportTarget target{"segments-csv", "lap.csv"};
  desk.open.apply("Remember"_tr, [&](Course& course) { rememberTarget(course, target); });
  desk.open.setCursor(125);
  setCommandAndRun(
      desk, R"sh(printf '\033[31m%s|%s|%s\n' "$CHICANE_NAME" "$CHICANE_AT_M" "$(head -1 lap.csv)" >&2; exit 3)sh");
  desk.finishExports();
  desk.answer("Allow");
  CHECK(firstLineOfRun(desk) == name + "|125|index,curve,pitch");
  CHECK(desk.ownGame.exitStatus() == 3);
  CHECK_FALSE(exists(desk.file("pasted")));
  CHECK_FALSE(desk.document.modified());
}

TEST_CASE("The next press ends the game with all that it started, and a failed export starts none", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  // The lock is free again only when the shell's child is gone, and that ignores the polite signal.
  setCommandAndRun(desk, "trap '' TERM; flock -w 30 lock sh -c 'echo running; sleep 600' & wait");
  const auto isRunning = [&] { return !desk.ownGame.lines().empty() && desk.ownGame.lines().front() == "running"; };
  waitForGame(desk, isRunning);
  desk.run("run-game");
  waitForGame(desk, isRunning);
  desk.run("stop-game");
  CHECK_FALSE(desk.ownGame.isRunning());

  desk.open.apply("Remember"_tr, [](Course& course) { rememberTarget(course, {"json", "lap.course.json"}); });
  desk.run("run-game");
  desk.finishExports();
  CHECK(mentions(desk.errors(), "would replace it"));
  CHECK_FALSE(desk.ownGame.isRunning());
}

}  // namespace chicane::test
