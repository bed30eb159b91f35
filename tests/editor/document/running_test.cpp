#include "tests/editor/document/running.h"

#include "editor/document/commands/file_commands.h"

namespace chicane::test {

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

}  // namespace chicane::test
