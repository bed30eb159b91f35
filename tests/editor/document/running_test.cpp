#include <thread>

#include "core/io/export/targets.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/run_commands.h"
#include "tests/editor/document/desk.h"
#include "tests/support/courses.h"

namespace chicane::test {
namespace {

void waitForGame(Desk& desk, const std::function<bool()>& isReached) {
  desk.finishExports();
  for (int tries = 0; !isReached(); ++tries) {
    REQUIRE(tries < 6000);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    desk.ownGame.update();
  }
}

std::string firstLineOfRun(Desk& desk) {
  waitForGame(desk, [&] { return desk.ownGame.exitStatus().has_value(); });
  return desk.ownGame.lines().front();
}

}  // namespace

TEST_CASE("A command that came in a file runs only once this user has approved it", "[document]") {
  Desk desk;
  Course course = rectangle();
  course.run.command = "echo > ran";
  must(saveCourse(course, desk.file()));
  openFile(desk, desk.file());
  for (const char* const answer : {"Change…", "Cancel"}) {
    desk.run("run-game");
    CHECK(desk.prompts.questions.front().lines[1].english() == "echo > ran");
    CHECK(desk.prompts.questions.front().answers.front().label.pattern == "Change…");
    desk.answer(answer);
    desk.finishExports();
    CHECK(desk.ownGame.command().empty());
  }
  desk.run("run-game");
  desk.answer("Run it");
  firstLineOfRun(desk);
  CHECK(exists(desk.file("ran")));
  desk.run("run-game");
  CHECK(desk.prompts.questions.empty());
  desk.finishExports();

  desk.open.apply("Reload"_tr, [](Course& edited) { edited.run.command = "echo > other"; });
  desk.run("run-game");
  desk.answer("Cancel");
  desk.open.apply("Reload"_tr, [](Course& edited) { edited.run.command = "true\necho > hidden"; });
  desk.run("run-game");
  CHECK(desk.prompts.questions.empty());
  CHECK(mentions(desk.errors(), "several lines"));
}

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
