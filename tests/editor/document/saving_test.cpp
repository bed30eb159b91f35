#include <cerrno>
#include <cstring>

#include "core/base/strings.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/reload_commands.h"
#include "editor/document/commands/save_commands.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {
namespace {

/// As another program would. The names of a test differ in length, since a file's time may not.
void renameOutside(const Path& path, const std::string& name) {
  Course course = load(path);
  course.name = name;
  must(saveCourse(course, path));
}

}  // namespace

TEST_CASE("Whichever step of saving fails, the file is whole, the edits stay and a message shows", "[document]") {
  const auto failing = static_cast<WriteStep>(GENERATE(range(0, static_cast<int>(WriteStep::flushFolder) + 1)));
  CAPTURE(failing);
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  const std::string old = desk.text();
  desk.rename("edited");
  desk.host.saveFault = [&](WriteStep step) { return step == failing ? ENOSPC : 0; };
  desk.run("quit");
  desk.answer("Save");
  desk.wait(1);

  CHECK_FALSE(desk.quitting);
  CHECK(must(readFile(desk.file())) == (failing == WriteStep::flushFolder ? desk.text() : old));
  CHECK(desk.course().name == "edited");
  CHECK(desk.document.modified());
  desk.wait(10);
  CHECK(mentions(desk.errors(), "lap.course.json"));
  CHECK(mentions(desk.errors(), std::strerror(ENOSPC)));

  desk.host.saveFault = {};
  desk.run("save");
  CHECK(desk.prompts.questions.empty());
  CHECK(load(desk.file()).name == "edited");
  CHECK_FALSE(desk.document.modified());
  CHECK(desk.errors().empty());
}

TEST_CASE("A failed Save As keeps the course's old file as its own", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  desk.run("save-as");
  desk.choose(desk.file("no/such/folder.course.json"));
  CHECK(mentions(desk.errors(), "Not saved"));
  CHECK(desk.open.storage.path() == desk.file());
}

TEST_CASE("Another course opens beside unsaved work", "[document]") {
  Desk desk(rectangle());
  must(saveCourse(road03(), desk.file("other.course.json")));
  const std::function<void()> ways[] = {[&] { desk.run("new-table"); },
                                        [&] { openFile(desk, desk.file("other.course.json")); },
                                        [&] { openImported(desk, road03()); }};
  desk.rename("mine");
  ways[GENERATE(0, 1, 2)]();
  CHECK(desk.prompts.questions.empty());
  CHECK(desk.current().course().route.isTable());
  CHECK(desk.tabs.all().front()->course().name == "mine");
  CHECK(desk.tabs.all().front()->document.modified());
}

TEST_CASE("Nothing closes unsaved work unasked", "[document]") {
  Desk desk(rectangle());
  const std::string leave = GENERATE("close-tab", "quit");
  const auto left = [&] { return desk.quitting || desk.current().course().name != "mine"; };
  desk.rename("mine");
  desk.run(leave);
  desk.answer("Cancel");
  CHECK_FALSE(left());
  desk.run(leave);
  desk.answer("Save");
  CHECK_FALSE(left());
  desk.choose(desk.file());
  CHECK(left());
  CHECK(load(desk.file()).name == "mine");
}

TEST_CASE("The last versions are kept, and one is restored undoably", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  for (int version = 1; version <= 13; ++version) {
    desk.rename(std::to_string(version));
    desk.run("save");
  }
  desk.run("save");
  const std::vector<EarlierVersion> versions = desk.open.storage.versions();
  REQUIRE(versions.size() == Storage::keptVersions);
  for (int i = 0; i < std::ssize(versions); ++i)
    CHECK(must(desk.open.storage.read(versions[i])).course.name == std::to_string(12 - i));
  restoreVersion(desk.open, versions[2]);
  CHECK(desk.course().name == "10");
  CHECK(desk.document.modified());
  desk.run("undo");
  CHECK_FALSE(desk.document.modified());
}

TEST_CASE("A change by another program", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  desk.wait(1);

  SECTION("reloads a clean course, undoably") {
    renameOutside(desk.file(), "theirs");
    desk.wait(1);
    CHECK(desk.course().name == "theirs");
    CHECK_FALSE(desk.document.modified());
    desk.run("undo");
    CHECK(desk.course() == rectangle());
    CHECK(desk.document.modified());
  }
  SECTION("asks once about an edited course") {
    desk.rename("mine");
    renameOutside(desk.file(), "theirs");
    desk.wait(2);
    desk.answer("Keep mine");
    desk.wait(2);
    CHECK(desk.prompts.questions.empty());
    CHECK(desk.course().name == "mine");
    renameOutside(desk.file(), "theirs again");
    desk.wait(1);
    desk.answer("Reload");
    CHECK(desk.course().name == "theirs again");
    desk.run("undo");
    CHECK(desk.course().name == "mine");
  }
  SECTION("is not overwritten unasked, and is kept if it is overwritten") {
    desk.rename("mine");
    renameOutside(desk.file(), "theirs");
    if (GENERATE(false, true)) {
      desk.wait(1);
      desk.answer("Keep mine");
    }
    desk.run("save");
    desk.answer("Cancel");
    CHECK(load(desk.file()).name == "theirs");
    desk.run("save");
    desk.answer("Overwrite");
    CHECK(load(desk.file()).name == "mine");
    CHECK(must(desk.open.storage.read(desk.open.storage.versions().at(0))).course.name == "theirs");
  }
  SECTION("that cannot be read leaves the course, which then counts as unsaved") {
    must(writeFile(desk.file(), "<<<<<<< HEAD\n"));
    desk.wait(1);
    CHECK(desk.course() == rectangle());
    CHECK(desk.document.modified());
    CHECK(mentions(desk.errors(), "cannot be read"));
    desk.run("save");
    desk.answer("Cancel");
  }
  SECTION("that breaks the file and then mends it leaves no question and no error") {
    const std::string whole = desk.text();
    must(writeFile(desk.file(), "<<<<<<< HEAD\n"));
    desk.wait(1);
    must(writeFile(desk.file(), whole));
    desk.wait(1);
    CHECK(desk.prompts.questions.empty());
    CHECK(desk.errors().empty());
    CHECK_FALSE(desk.document.modified());
  }
  SECTION("that removes the file leaves the course, which then counts as unsaved") {
    removeFile(desk.file());
    desk.wait(1);
    CHECK(desk.document.modified());
    desk.run("save");
    CHECK(load(desk.file()) == rectangle());
  }
  SECTION("that removes the file for a moment, as git does, still reloads") {
    renameFile(desk.file(), desk.file("aside"));
    desk.wait(1);
    if (GENERATE(false, true)) renameOutside(desk.file("aside"), "theirs");
    renameFile(desk.file("aside"), desk.file());
    desk.wait(1);
    CHECK(desk.prompts.questions.empty());
    CHECK_FALSE(desk.document.modified());
    CHECK(desk.course() == load(desk.file()));
  }
  SECTION("that writes the same bytes is no change") {
    desk.rename("mine");
    setModifiedTime(desk.file(), modifiedTime(desk.file()) + std::chrono::hours(1));
    desk.wait(1);
    desk.run("save");
    CHECK(desk.prompts.questions.empty());
  }
}

TEST_CASE("A failed open leaves the course, its file and its history", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  desk.rename("mine");
  const std::string text =
      GENERATE(as<std::string>(), "", "{\"format\": \"chicane-course\", \"version\": 99}",
               R"({"format": "chicane-course", "version": 1, "segments": [{"count": 2000000000}]})");
  must(writeFile(desk.file("bad.course.json"), text));
  openFile(desk, desk.file("bad.course.json"));
  CHECK(desk.tabs.all().size() == 1);
  CHECK(mentions(desk.errors(), "bad.course.json"));
  CHECK(desk.course().name == "mine");
  CHECK(desk.document.modified());
  CHECK(desk.open.storage.path() == desk.file());
  CHECK(desk.steps() == 1);
}

TEST_CASE("A path in Japanese and a tiny number come back as they were", "[document]") {
  Desk desk(tableCourse({{.count = 20, .curve = -7.6e-06}}));
  const Path path = desk.file("コース/峠 é.course.json");
  desk.saveTo(path);
  const std::string bytes = must(readFile(path));
  Desk next(desk.home);
  REQUIRE(next.settings.recent.size() == 1);
  openFile(next, next.settings.recent[0].path);
  next.run("save");
  CHECK(must(readFile(path)) == bytes);
  for (const char* const id : {"select-all", "copy", "paste"}) next.run(id);
  CHECK(next.course().route.rows().at(1).curve == -7.6e-06);
}

TEST_CASE("Image paths survive Save As and undo", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  for (const char* const name : {"first.png", "second.png"}) {
    must(writeFile(desk.file(name), encodePng(Image(2, 2))));
    desk.run("reference");
    desk.choose(desk.file(name));
  }
  const Path moved = desk.file("a/b/lap.course.json");
  desk.saveTo(moved);
  CHECK(mentions(must(readFile(moved)), "\"../../second.png\""));
  desk.run("undo");
  desk.run("save");
  CHECK(mentions(must(readFile(moved)), "\"../../first.png\""));
  restoreVersion(desk.open, desk.open.storage.versions().at(0));
  CHECK(desk.course().reference.image.source == desk.file("second.png"));
}

TEST_CASE("Images follow a course whose folder was moved while it was open", "[document]") {
  Desk desk;
  makeFolders(desk.file("old/art"));
  for (const char* const name : {"old/art/plan.png", "old/wall.png", "shared.png"})
    must(writeFile(desk.file(name), encodePng(Image(2, 2))));
  Course course = rectangle();
  course.reference.image = {desk.file("old/art/plan.png").string()};
  course.structures.edit().push_back(
      {.sideImage = {desk.file("old/wall.png").string()}, .topImage = {desk.file("shared.png").string()}});
  desk.open.startOn(course);
  desk.saveTo(desk.file("old/lap.course.json"));
  makeFolders(desk.file("games"));
  renameFile(desk.file("old"), desk.file("games/new"));
  const Path moved = desk.file("games/new/lap.course.json");
  desk.saveTo(moved);
  CHECK_FALSE(desk.document.modified());
  if (GENERATE(false, true)) {
    desk.run("undo");
    desk.run("save");
  }
  for (const char* const path : {"\"art/plan.png\"", "\"wall.png\"", "\"../../shared.png\""})
    CHECK(mentions(must(readFile(moved)), path));
  CHECK(desk.course().reference.image.source == desk.file("games/new/art/plan.png"));
}

TEST_CASE("Only what was really taken from the file is called reloaded", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  const auto writeWithId = [&](const std::string& id) {
    must(writeFile(desk.file(), R"({"format": "chicane-course", "version": 1, "name": "theirs", "segments": [{"id": )" +
                                    id + R"(, "count": 40}, {"count": 60}]})"));
    takeOutsideChange(desk.open);
  };
  writeWithId("1000000001");
  CHECK_FALSE(mentions(desk.noticesOf(NoticeKind::news), "Reloaded"));
  desk.run("save");
  desk.answer("Cancel");

  writeWithId("1000000000");
  CHECK(mentions(desk.noticesOf(NoticeKind::news), "Reloaded"));
  desk.run("save");
  CHECK(load(desk.file()).name == "theirs");
}

TEST_CASE("An image whose name is not UTF-8 never makes the course unsavable", "[document]") {
  Desk desk(rectangle());
  must(writeFile(desk.file("caf\xE9.png"), encodePng(Image(2, 2))));
  desk.run("reference");
  desk.choose(desk.file("caf\xE9.png"));
  CHECK(mentions(desk.errors(), "UTF-8"));
  CHECK(desk.course() == rectangle());
}

TEST_CASE("Opening a course closes the dialogs of the one before", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  must(saveCourse(road03(), desk.file("other.course.json")));
  desk.prompts.dialog = Dialog::versions;
  saveAs(desk, desk.open, {});
  openFile(desk, desk.file("other.course.json"));
  CHECK(desk.current().course() == road03());
  CHECK_FALSE(desk.prompts.active());
}

TEST_CASE("A misspelling made outside is reported on reloading", "[document]") {
  Desk desk(rectangle());
  desk.saveTo(desk.file());
  must(writeFile(desk.file(), replaced(desk.text(), "\"radius\"", "\"raduis\"")));
  takeOutsideChange(desk.open);
  CHECK(mentions(desk.errors(), "raduis"));
}

}  // namespace chicane::test
