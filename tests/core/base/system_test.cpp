#include "core/base/system.h"

#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "tests/support/child.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

using std::filesystem::perms;

std::ptrdiff_t entriesIn(const Path& folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

std::string outcomeOf(const Result<>& result) { return result ? "written" : result.error().english(); }

}  // namespace

TEST_CASE("whichever step of writing fails, the old file is whole and nothing is left over", "[base]") {
  const WriteStep failing = GENERATE(WriteStep::create, WriteStep::write, WriteStep::keepPermissions, WriteStep::flush,
                                     WriteStep::close, WriteStep::rename);
  const WriteFault fault = [&](WriteStep step) { return step == failing ? ENOSPC : 0; };
  const TempFolder folder;
  CHECK_FALSE(writeFile(folder / "a", "new", fault));
  CHECK(entriesIn(folder.path()) == 0);

  must(writeFile(folder / "a", "old"));
  const std::string error = errorOf(writeFile(folder / "a", "new", fault));
  CHECK(mentions(error, (folder / "a").string()));
  CHECK(mentions(error, "No space left"));
  CHECK(must(readFile(folder / "a")) == "old");
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("a write whose rename may not be on disk is not called a success", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  CHECK_FALSE(writeFile(folder / "a", "new", [](WriteStep step) { return step == WriteStep::flushFolder ? EIO : 0; }));
  CHECK(must(readFile(folder / "a")) == "new");
}

TEST_CASE("the old file is in place until the new bytes are flushed", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  std::vector<WriteStep> steps;
  must(writeFile(folder / "a", "new", [&](WriteStep step) {
    CHECK(must(readFile(folder / "a")) == (step == WriteStep::flushFolder ? "new" : "old"));
    steps.push_back(step);
    return 0;
  }));
  CHECK(steps == std::vector{WriteStep::create, WriteStep::write, WriteStep::keepPermissions, WriteStep::flush,
                             WriteStep::close, WriteStep::rename, WriteStep::flushFolder});
}

TEST_CASE("a write that really runs out of room half way leaves the old file", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  const std::string outcome = inChildProcess([&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{4096, 4096};
    ::setrlimit(RLIMIT_FSIZE, &limit);
    return outcomeOf(writeFile(folder / "a", std::string(10'000, 'x')));
  });
  CHECK(mentions(outcome, "File too large"));
  CHECK(must(readFile(folder / "a")) == "old");
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("what a killed writer left is removed by the next write, and a living writer's is not", "[base]") {
  const TempFolder folder;
  inChildProcess([&] {
    return outcomeOf(writeFile(folder / "a", "lost", [](WriteStep step) {
      if (step == WriteStep::flush) ::_exit(0);
      return 0;
    }));
  });
  REQUIRE(entriesIn(folder.path()) == 1);
  must(writeFile(folder / ".chicane-notes.tmp", "a user's"));
  CHECK(entriesIn(folder.path()) == 1);
  must(writeFile(folder / "a", "new", [&](WriteStep step) {
    if (step == WriteStep::rename) must(writeFile(folder / "b", "meanwhile"));
    return 0;
  }));
  CHECK(entriesIn(folder.path()) == 3);
}

TEST_CASE("permissions survive a write", "[base]") {
  const auto mode = static_cast<perms>(GENERATE(0600, 0664, 0755));
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  permissions(folder / "a", mode);
  must(writeFile(folder / "a", "new"));
  CHECK(status(folder / "a").permissions() == mode);
}

TEST_CASE("a read-only file is refused, even to root", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  permissions(folder / "a", static_cast<perms>(0444));
  CHECK(mentions(errorOf(writeFile(folder / "a", "new")), "Permission denied"));
  CHECK(must(readFile(folder / "a")) == "old");
}

TEST_CASE("a read-only folder is refused", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  permissions(folder / "a", static_cast<perms>(0666));
  permissions(folder.path(), static_cast<perms>(0555));
  const std::string outcome = inChildProcess([&] {
    dropRootRights();
    return outcomeOf(writeFile(folder / "a", "new"));
  });
  permissions(folder.path(), perms::owner_all);
  CHECK(mentions(outcome, "Permission denied"));
  CHECK(must(readFile(folder / "a")) == "old");
}

TEST_CASE("symbolic links survive a write", "[base]") {
  const TempFolder folder;
  create_directory(folder / "real");
  create_symlink("real/a", folder / "first");
  create_symlink(folder / "first", folder / "second");
  // The first write makes the file that the links lead to.
  for (const char* const text : {"old", "new"}) {
    must(writeFile(folder / "second", text));
    CHECK(must(readFile(folder / "real/a")) == text);
    CHECK(is_symlink(folder / "first"));
    CHECK(is_symlink(folder / "second"));
  }
}

TEST_CASE("a place where no file can be is refused and left alone", "[base]") {
  const TempFolder folder;
  create_symlink("loop", folder / "loop");
  CHECK(mentions(errorOf(writeFile(folder / "loop", "new")), "symbolic links"));
  CHECK(is_symlink(folder / "loop"));
  CHECK(mentions(errorOf(writeFile(folder.path(), "new")), "Is a directory"));
  CHECK(mentions(errorOf(writeFile(folder / "none/a", "new")), "No such file"));
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("a file that cannot be read is named with the cause", "[base]") {
  const TempFolder folder;
  CHECK(mentions(errorOf(readFile(folder / "none")), "none: No such file"));
  CHECK(mentions(errorOf(readFile(folder.path())), "Is a directory"));
  must(writeFile(folder / "huge", ""));
  resize_file(folder / "huge", maxFileBytes + 1);
  CHECK(mentions(errorOf(readFile(folder / "huge")), "limit of 128 MB"));
}

TEST_CASE("text is converted between encodings, or refused by its line", "[base]") {
  CHECK(must(recode("\x93\xBB", "cp932", "UTF-8")) == "峠");
  CHECK(must(recode("峠", "UTF-8", "ISO-2022-JP")) == "\x1B$BF=\x1B(B");
  CHECK(must(recode("", "UTF-8", "cp932")).empty());
  CHECK(must(recode(std::string(50'000, '\xB1'), "cp932", "UTF-8")).size() == 150'000);
  CHECK(mentions(errorOf(recode("a\nb\n\x93\xBB", "UTF-8", "UTF-8")), "line 3"));
  CHECK(mentions(errorOf(recode("a\né", "UTF-8", "ASCII")), "line 2"));
  CHECK(mentions(errorOf(recode("a", "klingon", "UTF-8")), "klingon"));
}

TEST_CASE("a lock has one holder at a time", "[base]") {
  const TempFolder folder;
  auto first = FileLock::take(folder / "lock");
  REQUIRE(first);
  CHECK_FALSE(FileLock::take(folder / "lock"));
  first.reset();
  CHECK(FileLock::take(folder / "lock"));
}

}  // namespace chicane::test
