#include <cerrno>

#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "tests/editor/document/desk.h"
#include "tests/support/child.h"

namespace {
std::atomic<bool> locksAreMissing = false;
}  // namespace

/// Takes the place of the system's, so that a test can have a file system without locks.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int flock(int descriptor, int operation) noexcept {
  if (!locksAreMissing) return static_cast<int>(::syscall(SYS_flock, descriptor, operation));
  errno = ENOLCK;
  return -1;
}

namespace chicane::test {
namespace {

/// The name of the course that a new editor would recover, or "nothing".
std::string offeredIn(const std::shared_ptr<const TempFolder>& home) {
  const std::vector<LostWork> found = Desk(home).open.recovery.findLostWork();
  return found.empty() ? "nothing" : must(found.front().course).name;
}

/// Lets time pass as the frame loop does, with a disk that keeps up.
void idle(Desk& desk, double seconds) {
  desk.wait(seconds);
  desk.open.recovery.finishWriting();
}

/// Editors that ran side by side, each on a course of this name, and all crashed.
void crashWith(const std::shared_ptr<const TempFolder>& home, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    Desk desk(home);
    desk.rename(name);
    idle(desk, 1);
  }
}

struct WithoutLocks {
  WithoutLocks() { locksAreMissing = true; }
  WithoutLocks(const WithoutLocks&) = delete;
  WithoutLocks& operator=(const WithoutLocks&) = delete;
  ~WithoutLocks() { locksAreMissing = false; }
};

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
  lost.reference.image = {*home / "art/plan.png"};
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

TEST_CASE("On a file system without locks, a dead editor's work is offered and a living one's is not", "[document]") {
  const WithoutLocks withoutLocks;
  const auto home = std::make_shared<const TempFolder>();
  {
    Desk desk(home);
    desk.rename("mine");
    idle(desk, 1);
    CHECK(offeredIn(home) == "nothing");
  }
  CHECK(offeredIn(home) == "mine");
}

TEST_CASE("A copy that cannot be read is reported and kept, and hides no other", "[document]") {
  const auto home = std::make_shared<const TempFolder>();
  crashWith(home, {"whole"});
  Desk desk(home);
  const Path copy = desk.host.stateFolder / "recovery/0123.unsaved";
  const std::string bytes = GENERATE(std::string(), std::string("lap\0007\0{\"format\"", 15));
  must(writeFile(copy, bytes));
  last_write_time(copy, last_write_time(copy) + std::chrono::hours(1));
  offerLostWork(desk);
  REQUIRE(desk.prompts.questions.size() == 1);
  CHECK(mentions(desk.prompts.questions[0].lines.back().english(), "0123.unsaved"));
  desk.answer("Set it aside");
  CHECK(must(readFile(Path(copy).replace_extension(".damaged"))) == bytes);
  desk.answer("Recover");
  CHECK(desk.course().name == "whole");
  CHECK_FALSE(offerLostWork(desk));
}

TEST_CASE("The recovery copy of the first release opens whole", "[document]") {
  const Path released = sourcePath("tests/data/release-1/state");
  Desk desk;
  copy(released, desk.host.stateFolder, std::filesystem::copy_options::recursive);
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
    std::filesystem::remove(desk.host.stateFolder);
    idle(desk, 1);
  }
  CHECK(offeredIn(home) == "mine");
}

TEST_CASE("Each spell of failing backups is reported once", "[document]") {
  Desk desk;
  for (const char* const name : {"first", "second"}) {
    std::filesystem::remove_all(desk.host.stateFolder);
    must(writeFile(desk.host.stateFolder, "a file in the folder's place"));
    desk.rename(name);
    for (int second = 0; second < 3; ++second) idle(desk, 1);
    CHECK(mentions(desk.errors(), "not being backed up"));
    desk.prompts.notices.clear();
    for (int second = 0; second < 3; ++second) idle(desk, 1);
    std::filesystem::remove(desk.host.stateFolder);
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
    // Made in the child, which alone may hold locks.
    JobRunner jobs;
    std::optional<Recovery> recovery;
    Storage storage(folder.path());
    int number = saved;
    killWhileRepeating(
        [&] {
          if (!recovery) recovery.emplace(folder.path(), jobs);
          Document document(generation(++number));
          document.markSavedAs(nullptr);
          orRefuse(recovery->writeNow(document, storage.file()));
          orRefuse(storage.save(document.course(), path));
          recovery->clear();
        },
        dice.between(0, 1));

    const int found = generationOf(must(readCourseFile(path)).course);
    REQUIRE(found > std::exchange(saved, found));
    storage.attach({path});
    const std::vector<EarlierVersion> versions = storage.versions();
    if (!versions.empty()) REQUIRE(generationOf(must(storage.read(versions[0])).course) <= saved);
    for (const LostWork& work : Recovery(folder.path(), jobs).findLostWork()) {
      REQUIRE(generationOf(must(work.course)) >= saved);
      work.discard();
      ++recovered;
    }
  }
  CHECK(recovered > 0);
}

}  // namespace chicane::test
