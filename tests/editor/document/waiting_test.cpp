#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/save_commands.h"
#include "tests/editor/document/desk.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"
#include "tests/support/games.h"

namespace chicane::test {
namespace {

/// Its slow work lasts until it is waited for.
struct SlowDesk : Desk {
  explicit SlowDesk(Course course = {}) : Desk(std::move(course), 0) { holdJobs(); }

  bool isWaiting() const { return prompts.waiting.active(); }
  void finish() { prompts.waiting.finish(); }
};

Course namedLap(const std::string& name) {
  Course course = rectangle();
  course.name = name;
  return course;
}

}  // namespace

TEST_CASE("Files that are slow to open do so in turn, each once, while the editor goes on", "[document]") {
  SlowDesk desk;
  for (const char* const name : {"a", "b"})
    must(saveCourse(namedLap(name), desk.file(name + std::string(courseEnding))));
  openDropped(desk, {desk.file("a.course.json"), desk.file("b.course.json"), desk.file("a.course.json")});
  desk.wait(1);
  CHECK(desk.isWaiting());
  CHECK(desk.prompts.active());
  CHECK(desk.prompts.waiting.label().english() == "Opening a.course.json…");
  CHECK(desk.course().name.empty());

  desk.finish();
  REQUIRE(desk.tabs.all().size() == 2);
  CHECK(desk.tabs.all()[1]->course().name == "b");
  CHECK(desk.current().course().name == "a");
}

TEST_CASE("Cancelling an opening opens nothing, and drops what was to follow", "[document]") {
  SlowDesk desk;
  must(saveCourse(namedLap("a"), desk.file()));
  openFile(desk, desk.file());
  bool followed = false;
  desk.prompts.waiting.afterwards([&] { followed = true; });
  bool unrelatedRan = false;
  desk.prompts.waiting.whenIdle([&] { unrelatedRan = true; });
  desk.prompts.waiting.cancel();
  desk.wait(1);
  CHECK(unrelatedRan);
  CHECK_FALSE(desk.isWaiting());
  CHECK_FALSE(followed);
  CHECK(desk.open.storage.path().empty());
}

TEST_CASE("A slow save counts only once it is written, and is no change by another program", "[document]") {
  SlowDesk desk(namedLap("first"));
  desk.saveTo(desk.file());
  desk.finish();
  desk.rename("second");
  desk.run("save");
  desk.wait(1);
  CHECK(desk.document.modified());
  CHECK(load(desk.file()).name == "first");

  const bool cancelled = GENERATE(false, true);
  if (cancelled) desk.prompts.waiting.cancel();
  desk.finish();
  desk.wait(1);
  CHECK(load(desk.file()).name == (cancelled ? "first" : "second"));
  CHECK(desk.document.modified() == cancelled);
  CHECK(desk.noticesOf(NoticeKind::news) ==
        (cancelled ? "Not saved. It was cancelled.\n" : "Saved lap.course.json.\n"));
  CHECK(desk.prompts.questions.empty());
}

TEST_CASE("When saving all stops half way, what was saved is exported, and what was not is named", "[document]") {
  Desk desk;
  Course course = namedLap("first");
  course.exports = {{"table-csv", "{name}.csv"}};
  course.exportOnSave = true;
  for (const char* const name : {"a.course.json", "b.course.json"}) {
    must(saveCourse(course, desk.file(name)));
    must(Approvals(desk.host.stateFolder).add(course.exports[0], desk.file(name)));
    openFile(desk, desk.file(name));
    desk.current().apply("Name"_tr, [](Course& edited) { edited.name = "second"; });
  }
  must(saveCourse(namedLap("another program's"), desk.file("b.course.json")));
  desk.run("save-all");
  desk.answer("Cancel");
  CHECK(desk.noticesOf(NoticeKind::news) == "Saved a.course.json.\n");
  CHECK(desk.warnings() == "b.course.json has changes that are not saved.\n");
  desk.finishExports();
  CHECK(exists(desk.file("a.csv")));
  CHECK_FALSE(exists(desk.file("b.csv")));
}

TEST_CASE("The export dialog stays until its slow files are written", "[document]") {
  SlowDesk desk(rectangle());
  desk.prompts.dialog = Dialog::exporting;
  Export made;
  made.files.push_back({desk.file("lap.csv"), "count\n"});
  offerExport(desk, {"table-csv", {}, desk.file("lap.csv"), std::make_shared<const Export>(made)});
  CHECK(desk.prompts.dialog == Dialog::exporting);
  CHECK_FALSE(exists(desk.file("lap.csv")));
  desk.finish();
  CHECK(desk.prompts.dialog == Dialog::none);
  CHECK(must(readFile(desk.file("lap.csv"))) == "count\n");
}

TEST_CASE("Quitting waits for a slow save, and does not go on if that is cancelled", "[document]") {
  SlowDesk desk(namedLap("first"));
  desk.saveTo(desk.file());
  desk.finish();
  desk.rename("second");
  quit(desk);
  desk.answer("Save");
  CHECK_FALSE(desk.quitting);
  const bool cancelled = GENERATE(false, true);
  if (cancelled) desk.prompts.waiting.cancel();
  desk.finish();
  CHECK(desk.quitting == !cancelled);
}

TEST_CASE("A cancelled reload says so, and leaves the course unsaved", "[document]") {
  SlowDesk desk(namedLap("mine"));
  desk.saveTo(desk.file());
  desk.finish();
  must(saveCourse(namedLap("another program's"), desk.file()));
  desk.wait(1);
  desk.prompts.waiting.cancel();
  desk.finish();
  CHECK(desk.course().name == "mine");
  CHECK(desk.document.modified());
  CHECK(desk.errors() == "lap.course.json has changed on disk, and was not reloaded.\n");
}

TEST_CASE("A slow edit is one undo step, or none if it is cancelled", "[document]") {
  SlowDesk desk(road03());
  desk.run("close-lap");
  CHECK_FALSE(desk.open.line().loops());
  const bool cancelled = GENERATE(false, true);
  if (cancelled) desk.prompts.waiting.cancel();
  desk.finish();
  CHECK(desk.open.line().loops() == !cancelled);
  CHECK(desk.steps() == (cancelled ? 0 : 1));
}

TEST_CASE("A conversion is waited for, and then asked about", "[document]") {
  SlowDesk desk(rectangle());
  desk.run("convert");
  CHECK(desk.isWaiting());
  desk.finish();
  desk.answer("Convert");
  desk.finish();
  CHECK(desk.course().route.isTable());
}

TEST_CASE("Reading a long course reports its progress, and stops when it is cancelled", "[document]") {
  const std::string text = courseText(tableCourse(std::vector<Row>(30'000, {.count = 1, .curve = 1})), "a.course.json");
  Progress progress;
  std::vector<double> shares;
  progress.giveWay = [&] {
    shares.push_back(progress.done);
    progress.cancelled = shares.size() == 3;
  };
  CHECK_FALSE(parseCourse(text, "a.course.json", {&progress}).has_value());
  REQUIRE(shares.size() == 3);
  CHECK(0 < shares[0]);
  CHECK(shares[0] < shares[1]);
  CHECK(shares[2] < 1);
}

}  // namespace chicane::test
