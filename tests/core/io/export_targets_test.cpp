#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "tests/core/io/workshop.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("a target's path follows the course file's name", "[io]") {
  const auto pathOf = [](const Path& chosen, const Path& file = "/game/a.course.json") {
    const ExportTarget target = targetFor("lua", {}, chosen, file);
    CHECK(targetPath(target, file) == absolutePath(chosen));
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
  const Path folder = shop.file.parent();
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
  const Path folder = shop.file.parent();
  makeFolders(folder / "map.tmx");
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
}

TEST_CASE("dots cannot hide that a path lies outside, and no spelling lets an export replace a course", "[io]") {
  Workshop shop;
  for (const char* const path : {"../a", "sub/../../a", "../game2/a"})
    CHECK(liesOutside(shop.file.parent() / path, shop.file));
  for (const char* const path : {"a", "sub/../a", "..a"})
    CHECK_FALSE(liesOutside(shop.file.parent() / path, shop.file));
  for (const char* const path : {"{name}.course.json", "Other.Course.JSON"}) shop.addApproved({"json", path});
  for (const TargetOutcome& outcome : shop.run()) CHECK(outcome.state == TargetState::failed);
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
