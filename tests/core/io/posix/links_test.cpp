#include <nlohmann/json.hpp>

#include "core/io/json.h"
#include "tests/core/io/workshop.h"
#include "tests/support/posix/rights.h"

namespace chicane::test {

TEST_CASE("image paths start from where the file really lies", "[io]") {
  const TempFolder temp;
  const Path folder = realPath(temp.path());
  makeFolders(folder / "game/stages");
  makeLink("game/stages", folder / "shortcut");
  makeLink("game/stages/a.course.json", folder / "link.course.json");
  Course course = rectangle();
  course.reference.image = {(folder / "game/map.png").string()};
  course.scene.groundImage = {(folder / "shortcut/ground.png").string()};
  must(saveCourse(course, folder / "shortcut/a.course.json"));
  const Json saved = parseJson(must(readFile(folder / "game/stages/a.course.json")));
  CHECK(saved["reference"]["image"] == "../map.png");
  CHECK(saved["scene"]["ground_image"] == "ground.png");
  CHECK(load(folder / "link.course.json").reference.image == course.reference.image);
}

TEST_CASE("links and dots cannot hide that a path lies outside", "[io]") {
  const Workshop shop;
  const Path folder = shop.file.parent();
  makeLink("..", folder / "up");
  makeLink("../not-there-yet", folder / "dangling");
  makeLink("loop", folder / "loop");
  for (const char* const path : {"../a", "sub/../../a", "up/a", "dangling", "../game2/a"})
    CHECK(liesOutside(folder / path, shop.file));
  for (const char* const path : {"a", "sub/../a", "..a", "up/game/a", "loop"})
    CHECK_FALSE(liesOutside(folder / path, shop.file));
}

TEST_CASE("no export replaces a course, or follows a link out of its folder", "[io]") {
  Workshop shop;
  const Path folder = shop.file.parent();
  const std::string before = must(readFile(shop.file));
  makeLink(shop.file, folder / "link.json");
  makeLink(shop.root / "far.png", folder / "map-tiles.png");
  for (const char* const path : {"{name}.course.json", "Other.Course.JSON", "link.json"})
    shop.addApproved({"json", path});
  shop.addApproved({"tiled", "map.tmx"});
  for (const TargetOutcome& outcome : shop.run()) CHECK(outcome.state == TargetState::failed);
  CHECK_FALSE(writeTarget({{{shop.file, "text"}}}, {}).has_value());
  CHECK(must(readFile(shop.file)) == before);
  CHECK_FALSE(exists(shop.root / "far.png"));
}

TEST_CASE("an approval lapses when a link leads its target elsewhere", "[io]") {
  Workshop shop;
  const ExportTarget target{"svg", "out/map.svg"};
  shop.addApproved(target);
  makeLink(shop.root.path(), shop.root / "game/out");
  CHECK_FALSE(shop.approvals.has(target, shop.file));
}

}  // namespace chicane::test
