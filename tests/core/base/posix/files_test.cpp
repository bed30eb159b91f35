#include "tests/support/files.h"

#include <csignal>

#include <sys/resource.h>

#include "tests/support/child.h"
#include "tests/support/courses.h"
#include "tests/support/posix/rights.h"

namespace chicane::test {
namespace {

std::string outcomeOf(const Result<>& result) { return result ? "written" : result.error().english(); }

}  // namespace

TEST_CASE("a write that really runs out of room half way leaves the old file", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  const std::string outcome = inChildProcess(
      [](const std::string& file) {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{4096, 4096};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        return outcomeOf(writeFile(file, std::string(10'000, 'x')));
      },
      (folder / "a").string());
  CHECK(mentions(outcome, "File too large"));
  CHECK(must(readFile(folder / "a")) == "old");
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("permissions survive a write", "[base]") {
  const auto mode = GENERATE(0600U, 0664U, 0755U);
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  setMode(folder / "a", mode);
  must(writeFile(folder / "a", "new"));
  CHECK(modeOf(folder / "a") == mode);
}

TEST_CASE("a read-only file is refused, even to root", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  setMode(folder / "a", 0444);
  CHECK(mentions(errorOf(writeFile(folder / "a", "new")), "Permission denied"));
  CHECK(must(readFile(folder / "a")) == "old");
}

TEST_CASE("a read-only folder is refused", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  setMode(folder / "a", 0666);
  setMode(folder.path(), 0555);
  const std::string outcome = inChildProcess(
      [](const std::string& file) {
        dropRootRights();
        return outcomeOf(writeFile(file, "new"));
      },
      (folder / "a").string());
  setMode(folder.path(), 0700);
  CHECK(mentions(outcome, "Permission denied"));
  CHECK(must(readFile(folder / "a")) == "old");
}

TEST_CASE("symbolic links survive a write", "[base]") {
  const TempFolder folder;
  makeFolders(folder / "real");
  makeLink("real/a", folder / "first");
  makeLink(folder / "first", folder / "second");
  // The first write makes the file that the links lead to.
  for (const char* const text : {"old", "new"}) {
    must(writeFile(folder / "second", text));
    CHECK(must(readFile(folder / "real/a")) == text);
    CHECK(isLink(folder / "first"));
    CHECK(isLink(folder / "second"));
  }
}

TEST_CASE("a place where no file can be is refused and left alone", "[base]") {
  const TempFolder folder;
  makeLink("loop", folder / "loop");
  CHECK(mentions(errorOf(writeFile(folder / "loop", "new")), "symbolic links"));
  CHECK(isLink(folder / "loop"));
  CHECK(mentions(errorOf(writeFile(folder.path(), "new")), "Is a directory"));
  CHECK(mentions(errorOf(writeFile(folder / "none/a", "new")), "No such file"));
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("paths are taken apart and tidied as the standard library does", "[base]") {
  namespace fs = std::filesystem;
  Dice dice(21);
  const auto somePath = [&](bool isAbsolute) {
    constexpr std::array parts{"a", "b.png", "..", ".", ".git", "峠.course.json", "c."};
    std::string text = isAbsolute ? "/" : "";
    for (int left = 1 + static_cast<int>(dice.between(0, 5)); left > 0; --left)
      text += parts[static_cast<int>(dice.between(0, parts.size()))] + std::string(left > 1 ? "/" : "");
    return text;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string text = somePath(trial % 2 == 0);
    const std::string folder = fs::path(somePath(true)).lexically_normal();
    CAPTURE(text, folder);
    const Path path = text;
    const fs::path standard = text;
    REQUIRE(path.name() == standard.filename().string());
    REQUIRE(path.stem() == standard.stem().string());
    REQUIRE(path.extension() == standard.extension().string());
    REQUIRE(path.parent().string() == standard.parent_path().string());
    REQUIRE(path.normal().string() == standard.lexically_normal().string());
    REQUIRE((Path(folder) / path).string() == (fs::path(folder) / standard).string());
    REQUIRE(path.relativeTo(folder).parts() ==
            Path(path.isAbsolute() ? standard.lexically_normal().lexically_relative(folder).string() : text).parts());
  }
}

}  // namespace chicane::test
