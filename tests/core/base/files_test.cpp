#include "core/base/files.h"

#include <cstdlib>

#include "core/base/encoding.h"
#include "tests/support/child.h"
#include "tests/support/files.h"

namespace chicane::test {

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

TEST_CASE("what a killed writer left is removed by the next write, and a living writer's is not", "[base]") {
  const TempFolder folder;
  const ChildJob dieWhileWriting = [](const std::string& file) {
    writeFile(file, "lost", [](WriteStep step) {
      if (step == WriteStep::flush) std::_Exit(0);
      return 0;
    });
    return std::string();
  };
  inChildProcess(dieWhileWriting, (folder / "a").string());
  REQUIRE(entriesIn(folder.path()) == 1);
  must(writeFile(folder / ".chicane-notes.tmp", "a user's"));
  CHECK(entriesIn(folder.path()) == 1);
  must(writeFile(folder / "a", "new", [&](WriteStep step) {
    if (step == WriteStep::rename) must(writeFile(folder / "b", "meanwhile"));
    return 0;
  }));
  CHECK(entriesIn(folder.path()) == 3);
}

TEST_CASE("a file that cannot be read is named with the cause", "[base]") {
  const TempFolder folder;
  CHECK(mentions(errorOf(readFile(folder / "none")), "none: No such file"));
  CHECK(mentions(errorOf(readFile(folder.path())), "Is a directory"));
  must(writeFile(folder / "huge", std::string(maxFileBytes + 1, 'x')));
  CHECK(mentions(errorOf(readFile(folder / "huge")), "limit of 128 MB"));
}

TEST_CASE("text is converted between encodings, or refused by its line", "[base]") {
  CHECK(must(recode("\x93\xBB", "cp932", "UTF-8")) == "峠");
  // Wine lacks this one.
  if (!isWindows) CHECK(must(recode("峠", "UTF-8", "ISO-2022-JP")) == "\x1B$BF=\x1B(B");
  CHECK(must(recode("①峠", "UTF-8", "CP932")) == "\x87\x40\x93\xBB");
  CHECK(must(recode("\xFE\xFF\x5C\xE0", "UTF-16", "UTF-8")) == "峠");
  CHECK(must(recode("\xE9", "ISO-8859-1", "UTF-8")) == "é");
  CHECK(must(recode("", "UTF-8", "cp932")).empty());
  CHECK(must(recode(std::string(50'000, '\xB1'), "cp932", "UTF-8")).size() == 150'000);
  CHECK(mentions(errorOf(recode("a\nb\n\x93\xBB", "UTF-8", "UTF-8")), "line 3"));
  CHECK(mentions(errorOf(recode("a\né", "UTF-8", "ASCII")), "line 2"));
  CHECK(mentions(errorOf(recode("a", "klingon", "UTF-8")), "klingon"));
}

TEST_CASE("files keep names in any script, however long the path", "[base]") {
  const TempFolder temp;
  const Path folder = temp / "峠 🏁" / std::string(200, 'a') / std::string(200, 'b');
  must(makeFolders(folder));
  must(writeFile(folder / "𠮷.txt", "text"));
  must(renameFile(folder / "𠮷.txt", folder / "é.txt"));
  must(copyMissingFiles(temp / "峠 🏁", temp / "copy"));
  CHECK(filesBelow(temp / "峠 🏁") == std::vector{folder / "é.txt"});
  CHECK(must(readFile(filesBelow(temp / "copy").at(0))) == "text");
  CHECK(realPath(folder / "none/../é.txt") == folder / "é.txt");
  removeFolder(temp / "峠 🏁");
  CHECK(entriesIn(temp.path()) == 1);
}

TEST_CASE("the names that Windows forbids are known on every system", "[base]") {
  for (const char* const name :
       {"a?.png", "a:b", "CON", "aux.png", "Nul.tar.gz", "com1.png", "a.", "a ", "a\\b", "a\nb"})
    CHECK(windowsForbids(name));
  for (const char* const name : {"峠.png", "console.png", "com10.png", ".git", "a b", "my.aux"})
    CHECK_FALSE(windowsForbids(name));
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
