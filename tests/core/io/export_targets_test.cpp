#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

/// A course in a folder of its own, and a user who has approved nothing yet.
struct Workshop {
  TempFolder root;
  Path file = root / "game" / "stage1.course.json";
  Approvals approvals{root / "state"};
  Course course = straight(40);

  Workshop() {
    create_directory(file.parent_path());
    must(saveCourse(course, file));
  }
  void addApproved(const ExportTarget& target) {
    rememberTarget(course, target);
    must(approvals.add(target, file));
  }
  std::vector<TargetOutcome> run(Progress* progress = nullptr) const {
    Assets assets;
    return runTargets(Track(course), assets, file, approvals, progress);
  }
};

}  // namespace

TEST_CASE("a target's path follows the course file's name", "[io]") {
  const auto pathOf = [](const Path& chosen, const Path& file = "/game/a.course.json") {
    const ExportTarget target = targetFor("lua", {}, chosen, file);
    CHECK(targetPath(target, file) == chosen);
    return target.path;
  };
  CHECK(pathOf("/game/a.lua") == "{name}.lua");
  CHECK(pathOf("/game/data/a/a_map.lua") == "data/{name}/{name}_map.lua");
  CHECK(pathOf("/game/data.a") == "data.a");
  CHECK(pathOf("/other/a") == "../other/{name}");
  CHECK(pathOf("/game/name.lua", "/game/name.course.json") == "{name}.lua");
  CHECK(pathOf("/game/v1.2", "/game/v1.2.course.json") == "{name}");
  CHECK(pathOf("/game/峠.lua", "/game/峠.course.json") == "{name}.lua");
}

TEST_CASE("a target replaces one with the same path", "[io]") {
  Course course;
  rememberTarget(course, {"lua", "{name}.lua"});
  rememberTarget(course, {"svg", "{name}.svg"});
  rememberTarget(course, {"pico8", "{name}.lua"});
  CHECK((course.exports == std::vector<ExportTarget>{{"pico8", "{name}.lua"}, {"svg", "{name}.svg"}}));
}

TEST_CASE("only approved targets are written, and one failure does not stop the rest", "[io]") {
  Workshop shop;
  shop.course.exports = {{"svg", "theirs.svg"}, {"svg", "../far.svg"}};
  shop.addApproved({"fbx", "{name}.fbx"});
  shop.addApproved({"svg", "out/maps/{name}.svg"});
  const std::vector<TargetOutcome> outcomes = shop.run();
  REQUIRE(outcomes.size() == 4);
  CHECK((outcomes[0].state == TargetState::needsApproval && !outcomes[0].outside && !exists(outcomes[0].path)));
  CHECK((outcomes[1].state == TargetState::needsApproval && outcomes[1].outside && !exists(outcomes[1].path)));
  CHECK(outcomes[2].state == TargetState::failed);
  CHECK(outcomes[3].state == TargetState::written);
  CHECK(exists(shop.root / "game/out/maps/stage1.svg"));
}

TEST_CASE("an outcome names every file written, and carries the export's warnings", "[io]") {
  Workshop shop;
  const Path folder = shop.file.parent_path();
  shop.addApproved({"tiled", "map.tmx", {.bounds = "-10,20,40,40"}});
  Progress progress;
  const TargetOutcome outcome = shop.run(&progress).at(0);
  CHECK(outcome.message.english() == "Wrote " + (folder / "map.tmx").string() + ".");
  CHECK(outcome.files == std::vector{folder / "map.tmx", folder / "map-tiles.png"});
  CHECK(std::ranges::any_of(outcome.notes, [](const Message& note) { return mentions(note.english(), "is cut off"); }));
  CHECK(progress.done == 1);
}

TEST_CASE("a target that fails half way names the files that it did write", "[io]") {
  Workshop shop;
  const Path folder = shop.file.parent_path();
  create_directory(folder / "map.tmx");
  shop.addApproved({"tiled", "map.tmx"});
  const TargetOutcome outcome = shop.run().at(0);
  CHECK(outcome.state == TargetState::failed);
  CHECK(outcome.files == std::vector{folder / "map-tiles.png"});
}

TEST_CASE("cancelled targets write nothing, and are not failures", "[io]") {
  Workshop shop;
  shop.addApproved({"svg", "map.svg"});
  shop.addApproved({"json", "map.json"});
  Progress progress;
  progress.cancelled = true;
  const std::vector<TargetOutcome> outcomes = shop.run(&progress);
  REQUIRE(outcomes.size() == 2);
  for (const TargetOutcome& outcome : outcomes) {
    CHECK(outcome.state == TargetState::cancelled);
    CHECK(outcome.files.empty());
    CHECK_FALSE(exists(outcome.path));
  }
}

TEST_CASE("an approval holds for one course, one format and one real place", "[io]") {
  Workshop shop;
  const ExportTarget target{"svg", "out/map.svg"};
  shop.addApproved(target);
  CHECK(shop.approvals.has(target, shop.file));
  CHECK_FALSE(shop.approvals.has({"lua", target.path}, shop.file));
  CHECK_FALSE(shop.approvals.has(target, shop.root / "game/theirs.course.json"));
  create_directory_symlink(shop.root.path(), shop.root / "game/out");
  CHECK_FALSE(shop.approvals.has(target, shop.file));
}

TEST_CASE("links and dots cannot hide that a path lies outside", "[io]") {
  const Workshop shop;
  const Path folder = shop.file.parent_path();
  create_directory_symlink("..", folder / "up");
  create_symlink("../not-there-yet", folder / "dangling");
  create_symlink("loop", folder / "loop");
  for (const char* const path : {"../a", "sub/../../a", "up/a", "dangling", "../game2/a"})
    CHECK(liesOutside(folder / path, shop.file));
  for (const char* const path : {"a", "sub/../a", "..a", "up/game/a", "loop"})
    CHECK_FALSE(liesOutside(folder / path, shop.file));
}

TEST_CASE("no export replaces a course, or follows a link out of its folder", "[io]") {
  Workshop shop;
  const Path folder = shop.file.parent_path();
  const std::string before = must(readFile(shop.file));
  create_symlink(shop.file, folder / "link.json");
  create_symlink(shop.root / "far.png", folder / "map-tiles.png");
  for (const char* const path : {"{name}.course.json", "Other.Course.JSON", "link.json"})
    shop.addApproved({"json", path});
  shop.addApproved({"tiled", "map.tmx"});
  for (const TargetOutcome& outcome : shop.run()) CHECK(outcome.state == TargetState::failed);
  CHECK_FALSE(writeTarget({{{shop.file, "text"}}}, {}).has_value());
  CHECK(must(readFile(shop.file)) == before);
  CHECK_FALSE(exists(shop.root / "far.png"));
}

TEST_CASE("Save As never writes over the first stage's exports", "[io]") {
  Workshop shop;
  shop.addApproved({"svg", "{name}.svg"});
  shop.addApproved({"segments-csv", "road.csv"});
  shop.course.exports.push_back({"svg", "theirs-{name}.svg"});
  const Path second = shop.root / "game/stage2.course.json";
  must(moveTargets(shop.course, std::exchange(shop.file, second), second, shop.approvals));
  const std::vector<TargetOutcome> outcomes = shop.run();
  CHECK(exists(shop.root / "game/stage2.svg"));
  CHECK(exists(shop.root / "game/road-stage2.csv"));
  CHECK_FALSE(exists(shop.root / "game/road.csv"));
  CHECK(outcomes[2].state == TargetState::needsApproval);
}

TEST_CASE("a copy of the same name in another folder needs approval to share an export", "[io]") {
  Workshop shop;
  shop.addApproved({"svg", "../{name}.svg"});
  const Path copy = shop.root / "copy/stage1.course.json";
  must(moveTargets(shop.course, shop.file, copy, shop.approvals));
  CHECK_FALSE(shop.approvals.has(shop.course.exports[0], copy));
}

}  // namespace chicane::test
