#include "tests/support/files.h"

#include <thread>

#include "core/base/windows/win32.h"

namespace chicane::test {
namespace {

/// As a virus scanner or a sync client does.
win32::Handle hold(const Path& file, DWORD sharing) {
  win32::Handle held(
      ::CreateFileW(win32::longName(file).c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
  REQUIRE(held);
  return held;
}

std::jthread holdForAMoment(const Path& file, DWORD sharing) {
  return std::jthread([held = hold(file, sharing)]() mutable {
    ::Sleep(100);
    held.close();
  });
}

}  // namespace

TEST_CASE("a write and a read outlast a program that holds the file for a moment", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  std::jthread scanner;
  const bool holdsNewFile = GENERATE(false, true);
  must(writeFile(folder / "a", "new", [&](WriteStep step) {
    if (step == WriteStep::rename)
      scanner = holdForAMoment(holdsNewFile ? must(listFolder(folder.path())).front() : folder / "a", FILE_SHARE_READ);
    return 0;
  }));
  scanner = holdForAMoment(folder / "a", 0);
  CHECK(must(readFile(folder / "a")) == "new");
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("a file that stays held is left whole, and the error says why", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  const win32::Handle held = hold(folder / "a", FILE_SHARE_READ);
  CHECK(mentions(errorOf(writeFile(folder / "a", "new")), "another program is holding it"));
  CHECK(must(readFile(folder / "a")) == "old");
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("a read-only file, a folder and a forbidden name are refused", "[base]") {
  const TempFolder folder;
  must(writeFile(folder / "a", "old"));
  ::SetFileAttributesW(win32::longName(folder / "a").c_str(), FILE_ATTRIBUTE_READONLY);
  CHECK(mentions(errorOf(writeFile(folder / "a", "new")), "Permission denied"));
  CHECK(mentions(errorOf(writeFile(folder.path(), "new")), "Is a directory"));
  CHECK(mentions(errorOf(writeFile(folder / "none/a", "new")), "No such file"));
  for (const char* const name : {"con.json", "ab:c", "b."})
    CHECK(mentions(errorOf(writeFile(folder / name, "new")), "forbids"));
  CHECK(must(readFile(folder / "a")) == "old");
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("drives and network shares are roots", "[base]") {
  CHECK(Path(R"(C:\game\..\..\a.png)").normal() == "C:/a.png");
  CHECK(Path(R"(\\server\share\..\art\a.png)").normal() == "//server/share/art/a.png");
  CHECK(Path(R"(\\?\UNC\server\share\a)") == "//server/share/a");
  CHECK(Path(R"(\\?\C:\a)") == "C:/a");
  CHECK(Path("//server/share/a").parent().parent() == "//server/share/");
  CHECK(Path("C:/game") / "D:/art" == "D:/art");
  CHECK(Path("C:/game") / "/art" == "C:/art");
  CHECK(Path("c:/art/a.png").relativeTo("C:/game") == "../art/a.png");
  CHECK(Path("D:/art/a.png").relativeTo("C:/game") == "D:/art/a.png");
  CHECK_FALSE(Path("//server/other/a").liesWithin("//server/share"));
  CHECK(win32::longName("//server/share/a") == LR"(\\?\UNC\server\share\a)");
}

}  // namespace chicane::test
