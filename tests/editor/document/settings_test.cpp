#include "editor/document/storage/settings.h"

#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("The settings of the first release open whole, and are saved the same", "[document]") {
  const Path released = sourcePath("tests/data/release-1/config");
  const Settings settings = loadSettings(released);
  CHECK(settings.skipped.empty());
  CHECK(settings.unknown.empty());
  CHECK(settings.scale == 1.25);
  CHECK(settings.rivals == 3);
  CHECK(settings.recent.at(0).path == "/home/designer/lap.course.json");
  const TempFolder folder;
  must(saveSettings(settings, folder.path()));
  CHECK(must(readFile(folder / "settings.json")) == must(readFile(released / "settings.json")));
}

TEST_CASE("A wrong setting is named, and costs no other", "[document]") {
  const TempFolder folder;
  must(writeFile(folder / "settings.json", R"({"language": "ja", "rivals": 99, "snap": true, "trail": [1],
    "splits": {"map_end": "wide", "road_end": 0.25}, "recent": [{"path": "a"}, {"path": 7}, {"path": "b"}]})"));
  const Settings settings = loadSettings(folder.path());
  CHECK(settings.language == "ja");
  CHECK(settings.snap);
  CHECK(settings.rivals == 0);
  CHECK(settings.splits.roadEnd == 0.25);
  CHECK(settings.splits.mapEnd == Splits().mapEnd);
  REQUIRE(settings.recent.size() == 2);
  CHECK(settings.recent[1].path == "b");
  REQUIRE(settings.skipped.size() == 4);
  CHECK(mentions(settings.skipped[0].english(), "rivals"));
}

TEST_CASE("A settings file that is not JSON is reported and kept, and a missing one is no news", "[document]") {
  const TempFolder folder;
  CHECK(loadSettings(folder.path()).skipped.empty());
  must(writeFile(folder / "settings.json", "{\"snap\": tru"));
  CHECK(mentions(loadSettings(folder.path()).skipped.at(0).english(), "settings.damaged.json"));
  CHECK(must(readFile(folder / "settings.damaged.json")) == "{\"snap\": tru");
}

}  // namespace chicane::test
