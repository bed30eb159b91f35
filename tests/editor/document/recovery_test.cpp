#include <fmt/format.h>

#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "tests/editor/document/desk.h"
#include "tests/support/child.h"

namespace chicane::test {
namespace {

/// The name of the course that a new editor would recover, or "nothing".
std::string offeredIn(const std::shared_ptr<const TempFolder>& home) {
  const std::vector<LostWork> found = findLostWork(Desk(home).host.stateFolder);
  return found.empty() ? "nothing" : must(found.front().course).name;
}

/// Lets time pass as the frame loop does, with a disk that keeps up.
void idle(Desk& desk, double seconds) {
  desk.wait(seconds);
  desk.current().recovery.finishWriting();
}

/// Editors that ran side by side, each on a course of this name, and all crashed.
void crashWith(const std::shared_ptr<const TempFolder>& home, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    Desk desk(home);
    desk.rename(name);
    idle(desk, 1);
  }
}

/// Every row tells the generation, so that a mixture of two would show.
Course generation(int number) {
  Course course = tableCourse(std::vector<Row>(40, {.count = 3, .curve = number / 1024.0}));
  course.name = std::to_string(number);
  return course;
}

int generationOf(const Course& course) {
  const int number = std::stoi(course.name);
  REQUIRE(course == generation(number));
  return number;
}

/// For a child process, which alone may hold locks. The input is the last generation, a space and the folder.
std::string saveNextGeneration(const std::string& input) {
  static const Path folder = input.substr(input.find(' ') + 1);
  static int number = std::stoi(input);
  static JobRunner jobs;
  static Recovery recovery(folder, jobs);
  static Storage storage(folder);
  Document document(generation(++number));
  document.markSavedAs(nullptr);
  orRefuse(recovery.writeNow(document, storage.file()));
  orRefuse(storage.save(document.course(), folder / "lap.course.json"));
  recovery.clear();
  return {};
}

}  // namespace

TEST_CASE("After a crash the work is at most 2 seconds old", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  const int edits = GENERATE(25, 38, 44);
  {
    Desk desk(home);
    for (int tenth = 1; tenth <= edits; ++tenth) {
      desk.rename(std::to_string(tenth));
      idle(desk, 0.1);
    }
  }
  CHECK(std::stoi(offeredIn(home)) >= edits - 20);
}

TEST_CASE("Recovered work is unsaved, keeps its file, and survives a second crash", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  const Path path = GENERATE(false, true) ? *home / "lap.course.json" : Path();
  Course lost = rectangle();
  lost.reference.image = {(*home / "art/plan.png").string()};
  {
    Desk desk(home);
    desk.open.startOn(lost);
    if (!path.empty()) desk.saveTo(path);
    desk.rename(lost.name = "峠");
    idle(desk, 1);
  }
  for (int crash = 0; crash < 2; ++crash) {
    Desk desk(home);
    offerLostWork(desk);
    desk.answer("Recover");
    CHECK(desk.course() == lost);
    CHECK(desk.open.storage.path() == path);
    CHECK(desk.document.modified());
  }
  Desk desk(home);
  offerLostWork(desk);
  desk.answer("Ask next time");
  offerLostWork(desk);
  desk.answer("Discard");
  CHECK(desk.prompts.questions.empty());
  CHECK(offeredIn(home) == "nothing");
}

TEST_CASE("Recovered work does not overwrite a file that has changed since", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  {
    Desk desk(home);
    desk.saveTo(desk.file());
    desk.rename("mine");
    idle(desk, 1);
  }
  Desk desk(home);
  must(saveCourse(road03(), desk.file()));
  offerLostWork(desk);
  desk.answer("Recover");
  desk.run("save");
  desk.answer("Cancel");
  CHECK(load(desk.file()) == road03());
}

TEST_CASE("Work that was saved, undone or given up is not offered", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  {
    Desk desk(home);
    desk.rename("mine");
    idle(desk, 1);
    SECTION("saved") { desk.saveTo(desk.file()); }
    SECTION("undone") { desk.run("undo"); }
    SECTION("given up") {
      desk.run("close-tab");
      desk.answer("Don't save");
    }
    idle(desk, 0.1);
  }
  CHECK(offeredIn(home) == "nothing");
}

TEST_CASE("Two editors keep their unsaved work apart", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  std::optional<Desk> first(home);
  std::optional<Desk> second(home);
  first->rename("first");
  second->rename("second");
  idle(*first, 1);
  idle(*second, 1);
  CHECK(offeredIn(home) == "nothing");
  first.reset();
  CHECK(offeredIn(home) == "first");

  Desk third(home);
  offerLostWork(third);
  second.reset();
  CHECK(offeredIn(home) == "second");
  third.answer("Recover");
  third.saveTo(third.file());
  CHECK(load(third.file()).name == "first");
  CHECK(offeredIn(home) == "second");
}

TEST_CASE("After several crashes, the work of each is offered", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  crashWith(home, {"first", "second", "third"});
  Desk desk(home);
  offerLostWork(desk);
  desk.answer("One by one");
  desk.answer("Ask next time");
  desk.answer("Recover");
  desk.answer("Recover");
  CHECK(desk.prompts.questions.empty());
  CHECK(desk.tabs.all().size() == 2);

  desk.run("recover");
  desk.answer("Recover");
  std::set<std::string> names;
  for (const OpenCourse* const tab : desk.tabs.all()) names.insert(tab->course().name);
  CHECK(names == std::set<std::string>{"first", "second", "third"});
}

TEST_CASE("A copy that cannot be read is reported and kept, and hides no other", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  crashWith(home, {"whole"});
  Desk desk(home);
  const Path copy = desk.host.stateFolder / "recovery/0123.unsaved";
  const std::string bytes = GENERATE(std::string(), std::string("lap\0007\0{\"format\"", 15));
  must(writeFile(copy, bytes));
  setModifiedTime(copy, modifiedTime(copy) + std::chrono::hours(1));
  offerLostWork(desk);
  REQUIRE(desk.prompts.questions.size() == 1);
  CHECK(mentions(desk.prompts.questions[0].lines.back().english(), "0123.unsaved"));
  desk.answer("Set it aside");
  CHECK(must(readFile(copy.withExtension(".damaged"))) == bytes);
  desk.answer("Recover");
  CHECK(desk.course().name == "whole");
  desk.run("recover");
  CHECK(desk.prompts.questions.empty());
  CHECK(mentions(desk.prompts.notices.back().text.english(), "no unsaved work"));
}

TEST_CASE("Work that is slow to recover is waited for, and always has a copy", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  crashWith(home, {"large"});
  const bool crashesMeanwhile = GENERATE(false, true);
  {
    Desk desk(home, 0);
    desk.holdJobs();
    const auto copies = [&] {
      return std::ranges::count(filesBelow(desk.host.stateFolder), ".unsaved", &Path::extension);
    };
    offerLostWork(desk);
    CHECK(desk.prompts.waiting.active());
    CHECK(desk.prompts.questions.empty());
    desk.prompts.waiting.finish();
    desk.answer("Recover");
    CHECK(desk.prompts.waiting.active());
    CHECK(desk.current().course().name == "large");
    if (!crashesMeanwhile) desk.prompts.waiting.finish();
    CHECK(copies() == 1);
  }
  CHECK(offeredIn(home) == "large");
}

TEST_CASE("Recovering several courses cannot be left half done, with an old copy to offer again", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  crashWith(home, {"one", "two"});
  Desk desk(home, 0);
  desk.holdJobs();
  offerLostWork(desk);
  desk.prompts.waiting.finish();
  desk.answer("Recover all");
  desk.prompts.waiting.cancel();
  desk.prompts.waiting.finish();
  for (OpenCourse* const tab : desk.tabs.all()) tab->recovery.clear();
  CHECK(offeredIn(home) == "nothing");
}

TEST_CASE("What is typed into a large course is copied while its field still has the caret", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  {
    Desk desk(home);
    desk.open.startOn(tableCourse(std::vector<Row>(20'000, {.count = 1})));
    desk.document.begin("Name"_tr);
    desk.open.preview([](Course& course) { course.name = "typed"; });
    REQUIRE(desk.document.inHeavyGesture());
    SECTION("after a pause") { idle(desk, 2); }
    SECTION("when the page is left") { must(desk.open.recovery.writeNow(desk.document, desk.open.storage.file())); }
  }
  CHECK(offeredIn(home) == "typed");
}

TEST_CASE("The recovery copy of the first release opens whole", "[document]") {
  const Path released = sourcePath("tests/data/release-1/state");
  Desk desk;
  must(copyMissingFiles(released, desk.host.stateFolder));
  offerLostWork(desk);
  desk.answer("Recover");
  CHECK(desk.open.storage.path() == "/home/designer/lap.course.json");
  CHECK(desk.open.storage.file().fingerprint == 8767190636827067458U);
  const std::string bytes = must(readFile(released / "recovery/bace6646aa6302fc.unsaved"));
  CHECK(desk.text() == bytes.substr(bytes.find('{')));
}

TEST_CASE("The user is told when work cannot be backed up, and it is tried again", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  {
    Desk desk(home);
    must(writeFile(desk.host.stateFolder, "a file in the folder's place"));
    desk.rename("mine");
    idle(desk, 1);
    idle(desk, 1);
    CHECK(mentions(desk.errors(), "not being backed up"));
    removeFile(desk.host.stateFolder);
    idle(desk, 1);
  }
  CHECK(offeredIn(home) == "mine");
}

TEST_CASE("Each spell of failing backups is reported once", "[document]") {
  Desk desk;
  for (const char* const name : {"first", "second"}) {
    // Windows would keep a folder with a held lock in it.
    desk.open.recovery.clear();
    removeFolder(desk.host.stateFolder);
    must(writeFile(desk.host.stateFolder, "a file in the folder's place"));
    desk.rename(name);
    for (int second = 0; second < 3; ++second) idle(desk, 1);
    CHECK(mentions(desk.errors(), "not being backed up"));
    desk.prompts.notices.clear();
    for (int second = 0; second < 3; ++second) idle(desk, 1);
    removeFile(desk.host.stateFolder);
    for (int second = 0; second < 3; ++second) idle(desk, 1);
    CHECK(desk.errors().empty());
  }
}

TEST_CASE("200 kills while saving and autosaving never leave a damaged course", "[document]") {
  const TempFolder folder;
  const Path path = folder / "lap.course.json";
  Dice dice(9);
  int saved = 0;
  int recovered = 0;
  for (int kill = 0; kill < 200; ++kill) {
    killWhileRepeating(saveNextGeneration, fmt::format("{} {}", saved, folder.path().string()), dice.between(0, 1));

    Storage storage(folder.path());
    const int found = generationOf(must(readCourseFile(path)).course);
    REQUIRE(found > std::exchange(saved, found));
    storage.attach({path});
    const std::vector<EarlierVersion> versions = storage.versions();
    if (!versions.empty()) REQUIRE(generationOf(must(storage.read(versions[0])).course) <= saved);
    for (const LostWork& work : findLostWork(folder.path())) {
      REQUIRE(generationOf(must(work.course)) >= saved);
      work.discard();
      ++recovered;
    }
  }
  CHECK(recovered > 0);
}

}  // namespace chicane::test
