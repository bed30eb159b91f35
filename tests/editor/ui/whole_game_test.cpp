#include "core/io/game_file.h"
#include "core/render/views.h"
#include "editor/document/commands/file_commands.h"
#include "editor/ui/dialogs/manual_page.h"
#include "tests/editor/ui/stage.h"
#include "tests/support/courses.h"
#include "tests/support/games.h"

namespace chicane::test {
namespace {

void dragOnto(Stage& stage, const std::string& name, Vec2 target) {
  stage.drag(stage.at(name), target - stage.at(name));
}

void typeInto(Stage& stage, const std::string& field, std::string_view text) {
  stage.click("field:" + field);
  stage.type(text);
  stage.key("Enter");
}

}  // namespace

TEST_CASE("Three linked stages with 20 sprites of one's own, and then a change of camera, with no file edited",
          "[ui]") {
  Stage stage;
  Desk& desk = stage.desk;
  for (int i = 0; i < 20; ++i) writePicture(desk.file("art/thing-" + std::to_string(10 + i) + ".png"), 16, 32);
  stage.chooseFromMenus({"Game"}, "new-game");
  stage.click("Pseudo-3D");
  stage.key("Enter");
  for (int i = 0; i < 2; ++i) {
    stage.click("new-stage");
    stage.key("Enter");
  }
  dragOnto(stage, "stage:stage-1", stage.at("stage:stage-2"));
  dragOnto(stage, "stage:stage-2", stage.at("stage:stage-3"));

  stage.click("library-add");
  stage.click("item:add-pictures");
  stage.click("art");
  stage.click("Choose this folder");
  stage.click("stage:stage-2");
  stage.click("Open");
  stage.click("tab:Library");
  dragOnto(stage, "library:thing-11", stage.at("road") + stage.box("road").size() * Vec2(0.3, 0.1));
  stage.click("tab:Game");
  typeInto(stage, "Camera height", "150");
  stage.key("Ctrl+S");

  CHECK(desk.errors().empty());
  const Game game = must(loadGame(desk.file("my-game.game.json"))).game;
  REQUIRE(game.stages.size() == 3);
  CHECK(wayToStage(game, game.stages[2].path).size() == 3);
  for (const StageEntry& entry : game.stages) {
    const Course course = load(entry.path);
    CHECK(course.profile.cameraHeight == 150);
    CHECK(course.sprites.size() == 20);
    CHECK(course.game.ownKeys.empty());
  }
  CHECK(load(game.stages[1].path).objects.at(0).kind == "thing-11");
}

TEST_CASE("The inspector pins a value to one course, and reverts it or shares it", "[ui]") {
  Stage stage;
  const Path folder = stage.desk.file("game");
  copyOfSampleGame(folder);
  openFile(stage.desk, stageIn(folder, "beach"));
  const OpenCourse& beach = stage.desk.current();
  stage.settle();
  stage.click("tab:Game");
  const auto pinAt150 = [&] {
    stage.click("shared:camera_height");
    stage.click("Change only in this course");
    typeInto(stage, "Camera height", "150");
    CHECK(beach.game()->shared.profile.cameraHeight == 100);
    stage.click("own:camera_height");
  };
  pinAt150();
  stage.click("Revert to the game's");
  CHECK(stage.valueOf("Camera height") == "100");
  pinAt150();
  stage.click("Share with the game");
  CHECK(beach.game()->shared.profile.cameraHeight == 150);
  CHECK(stage.shows("shared:camera_height"));
}

TEST_CASE("A sprite's anchor and height are set on its picture, and the views stand it there", "[ui]") {
  Stage stage(straight(400));
  writePicture(stage.desk.file("post.png"), 16, 32);
  openDropped(stage.desk, {stage.desk.file("post.png")});
  stage.settle();
  const Box picture = stage.box("sprite");
  stage.drag({picture.centre().x, picture.low.y}, {0, picture.size().y / 2});
  const auto sheet = [&] { return stage.desk.course().sprites.at(0); };
  CHECK(sheet().height == near(2, 0.05));
  stage.click(stage.box("sprite").low + stage.box("sprite").size() * Vec2(0.25, 0.75));
  CHECK(sheet().anchorX == 0.25);
  CHECK(sheet().anchorY == 0.75);
  CHECK(stage.desk.assets.sprite(stage.desk.course(), "post", {}).frameAt(0).anchor == Vec2(0.25, 0.75));
  CHECK(stage.desk.steps() == 3);
}

TEST_CASE("A new table is plain, has no problem, and gives the room of two previews to the inspector and the map",
          "[ui]") {
  Stage stage(rectangle());
  const Box mapOfThree = stage.box("map");
  stage.chooseFromMenus({"File", "New"}, "new-table");
  stage.desk.open.analysis.finish(stage.desk.document);
  CHECK(stage.desk.open.currentFindings()->problems.empty());
  CHECK(stage.desk.course().route.rows().size() == 1);
  CHECK_FALSE(stage.shows("scene"));
  CHECK(stage.box("map").size().y > 1.5 * mapOfThree.size().y);
  stage.click("tab:Game");
  CHECK(std::ranges::count_if(stage.places(), [](const auto& place) { return place.first.starts_with("field:"); }) >=
        14);

  stage.chooseFromMenus({"View", "Panels"}, "show-scene");
  CHECK(stage.shows("scene"));
  for (const std::string panel : {"road", "scene", "tables", "strips", "inspector", "problems"})
    stage.chooseFromMenus({"View", "Panels"}, "show-" + panel);
  CHECK(stage.box("map").size().x == 1280);
  stage.key("Ctrl+0");
  CHECK(stage.shows("road"));
}

TEST_CASE("With the game's units, a table shows and takes them", "[ui]") {
  Course course = tableCourse({{.count = 100, .rise = 2}}, false);
  Stage stage(course);
  stage.chooseFromMenus({"View"}, "game-units");
  stage.click("cell:1:Rise");
  CHECK(stage.valueOf("Rise") == "100");
  stage.type("250");
  stage.key("Enter");
  CHECK(stage.desk.course().route.rows()[0].rise == 5);
}

TEST_CASE("The profile takes a field of view, and another screen size keeps the picture", "[ui]") {
  Stage stage(blankCourse(Layout::table));
  const auto picture = [&] {
    Image image(160, 90);
    renderRoad(image, stage.desk.open.track(), stage.desk.assets, shotAt(stage.desk.open.track(), 100));
    return image;
  };
  stage.click("tab:Game");
  typeInto(stage, "Field of view", "90");
  CHECK(stage.desk.course().profile.screenDistance == 320);
  const Image before = picture();
  typeInto(stage, "Screen width", "320");
  typeInto(stage, "Screen height", "180");
  CHECK(stage.valueOf("Field of view") == "90");
  CHECK(picture() == before);
}

TEST_CASE("Notices cover no panel, and Enter in a field leaves the export dialog open", "[ui]") {
  Stage stage(rectangle());
  const Box map = stage.box("map");
  stage.desk.prompts.showError(Message::verbatim("Something went wrong."));
  stage.settle();
  CHECK(stage.box("strips").high.y <= stage.box("notice:1").low.y);
  CHECK(stage.box("map").low == map.low);
  stage.click("notice:1");
  CHECK(stage.desk.prompts.notices.empty());

  stage.key("Ctrl+Shift+E");
  typeInto(stage, "Cell size", "2");
  typeInto(stage, "Write to", "other.json");
  stage.desk.wait(1);
  stage.settle();
  CHECK(stage.desk.prompts.dialog == Dialog::exporting);
  CHECK_FALSE(exists(stage.desk.file("other.json")));
}

TEST_CASE("The colour picker offers the theme's colours and those of a palette", "[ui]") {
  Stage stage(blankCourse(Layout::table));
  must(writeFile(stage.desk.file("two.hex"), "1d2b53\nff004d\n"));
  stage.click("tab:Look");
  stage.click("field:Fog");
  stage.click("swatch:Theme:1");
  CHECK(stage.desk.course().themes.at(0).fog == Theme().skyTop);
  stage.click("Load a palette…");
  stage.desk.choose(stage.desk.file("two.hex"));
  stage.settle();
  stage.click("field:Fog");
  stage.click("swatch:Palette:2");
  CHECK(stage.desk.course().themes.at(0).fog == rgb(0xFF004D));
}

TEST_CASE("Help opens the manual, whose marks are read", "[ui]") {
  Stage stage;
  stage.desk.host.dataFolder = sourcePath("");
  stage.chooseFromMenus({"Help"}, "manual");
  CHECK(stage.shows("A whole game"));
  const ui::ManualPage page = ui::readManualPage("# T\n\nSee **a**\n[b](c.md) `x*[y]`.\n- d\n\n| e | f |\n|---|---|\n");
  std::vector<std::vector<std::string>> texts;
  std::ranges::transform(page.blocks, std::back_inserter(texts), &ui::ManualBlock::texts);
  CHECK(texts == std::vector<std::vector<std::string>>{{"T"}, {"See a b x*[y]."}, {"• d"}, {"e", "f"}});
}

}  // namespace chicane::test
