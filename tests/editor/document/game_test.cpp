#include "core/course/sharing.h"
#include "core/edit/game/stage_links.h"
#include "core/io/game_file.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "editor/document/commands/stage_commands.h"
#include "editor/document/game/whole_game.h"
#include "tests/editor/document/desk.h"
#include "tests/support/courses.h"
#include "tests/support/games.h"

namespace chicane::test {
namespace {

/// An editor with the sample game open.
struct GameDesk : Desk {
  GameDesk() { openFile(*this, gameFile); }

  std::string stage(const std::string& name) const { return stageIn(folder, name); }
  OpenCourse& tab(const std::string& name) {
    openFile(*this, stage(name));
    return current();
  }
  Game gameOnDisk() const { return must(loadGame(gameFile)).game; }

  Path folder = *home / "game";
  Path gameFile = copyOfSampleGame(folder);
};

void setTopSpeed(OpenCourse& open, double speed) {
  REQUIRE(open.apply("Top speed"_tr, [speed](Course& course) { course.handling.topSpeed = speed; }));
}

void setCameraHeight(OpenCourse& open, double height) {
  REQUIRE(open.apply("Camera height"_tr, [height](Course& course) { course.profile.cameraHeight = height; }));
}

void halveSegments(Application& app) {
  changeProfile(app, "Change the units"_tr, [](Course& course) { course.profile.segmentMetres = 1; });
}

}  // namespace

TEST_CASE("A shared setting reaches every tab at once, and only the game has changes to save", "[document]") {
  GameDesk desk;
  OpenCourse& pines = desk.tab("pines");
  OpenCourse& beach = desk.tab("beach");
  const std::string beachBefore = must(readFile(desk.stage("beach")));
  setTopSpeed(beach, 70);
  CHECK(pines.course().handling.topSpeed == 70);
  CHECK(desk.open.document.modified());
  CHECK_FALSE(beach.document.modified());
  CHECK_FALSE(pines.document.modified());

  desk.run("save");
  CHECK(load(desk.stage("mesa")).handling.topSpeed == 70);
  CHECK(must(readFile(desk.stage("beach"))) == beachBefore);
  REQUIRE(desk.open.storage.versions().size() == 1);
  CHECK(must(desk.open.storage.read(desk.open.storage.versions()[0])).course.handling.topSpeed == 60);
}

TEST_CASE("Each tab undoes its own changes to the game, and keeps those of the others", "[document]") {
  GameDesk desk;
  setTopSpeed(desk.tab("beach"), 70);
  setCameraHeight(desk.tab("pines"), 150);
  desk.tab("beach");
  desk.run("undo");
  CHECK(desk.course().handling.topSpeed == 60);
  CHECK(desk.course().profile.cameraHeight == 150);
  desk.tab("pines");
  desk.run("undo");
  CHECK_FALSE(desk.document.modified());
  desk.tab("beach");
  desk.run("redo");
  CHECK(desk.course().handling.topSpeed == 70);
  CHECK(desk.course().profile.cameraHeight == 100);

  OpenCourse& beach = desk.current();
  beach.document.begin("Top speed"_tr);
  beach.preview([](Course& course) { course.handling.topSpeed = 90; });
  CHECK(desk.course().handling.topSpeed == 90);
  beach.document.cancel();
  CHECK(desk.course().handling.topSpeed == 70);
}

TEST_CASE("A change of units asks once, and every stage keeps its shape or its numbers", "[document]") {
  GameDesk desk;
  const Station end = CentreLine(load(desk.stage("mesa"))).samples().back();
  desk.tab("beach");
  halveSegments(desk);
  REQUIRE(desk.prompts.questions.size() == 1);

  SECTION("shape") {
    desk.answer("Keep the road's shape");
    CHECK(desk.tabs.all().size() == 7);
    desk.run("undo");
    for (const OpenCourse* const tab : desk.tabs.all()) CHECK_FALSE(tab->document.modified());
    desk.run("redo");
    desk.run("save");
    const CentreLine line(load(desk.stage("mesa")));
    CHECK(line.segments().size() == 1500);
    CHECK(glm::distance(line.samples().back().position, end.position) < 1);
  }
  SECTION("numbers") {
    desk.answer("Keep the table's numbers");
    desk.run("save");
    CHECK(CentreLine(load(desk.stage("mesa"))).length() == near(750));
  }
}

TEST_CASE("Renaming one of the game's themes follows into the stages that are not open", "[document]") {
  GameDesk desk;
  renameInGame(desk, NamedThing::theme, "autumn", "coast");
  CHECK(mentions(desk.errors(), "is taken"));
  renameInGame(desk, NamedThing::theme, "autumn", "fall");
  desk.run("save");
  const Course ridge = load(desk.stage("ridge"));
  CHECK(ridge.theme == "fall");
  REQUIRE(ridge.themes.size() == 1);
  CHECK(ridge.themes[0].name == "fall");
  CHECK(ridge.game.ownKeys.empty());
  CHECK(desk.tabs.all().size() == 2);
}

TEST_CASE("Renaming a course keeps its links, and saves none of the game's other changes", "[document]") {
  GameDesk desk;
  OpenCourse& pines = desk.tab("pines");
  setTopSpeed(pines, 70);
  renameCourse(desk, &desk.open, desk.stage("pines"), "Dark wood");
  CHECK(desk.errors().empty());
  CHECK_FALSE(exists(Path(desk.stage("pines"))));
  CHECK(pines.storage.place() == desk.stage("dark-wood"));
  CHECK(load(desk.stage("dark-wood")).name == "Dark wood");
  CHECK(desk.gameOnDisk().stages[0].next[0] == desk.stage("dark-wood"));
  CHECK(desk.gameOnDisk().shared.handling.topSpeed == 60);
  CHECK(desk.document.modified());

  desk.run("undo");
  desk.run("undo");
  CHECK(*desk.open.game() == desk.gameOnDisk());
  renameCourse(desk, &desk.open, desk.stage("dunes"), "Mesa");
  CHECK(mentions(desk.errors(), "is there already"));
}

TEST_CASE("Without its game a course opens, exports nothing, loses nothing, and follows the game once it is back",
          "[document]") {
  Desk desk;
  const Path gameFile = copyOfSampleGame(*desk.home / "game");
  const Path ridge = stageIn(*desk.home / "game", "ridge");
  const std::string game = must(readFile(gameFile));
  const std::string before = must(readFile(ridge));
  SECTION("missing") { removeFile(gameFile); }
  SECTION("damaged") { must(writeFile(gameFile, game.substr(0, 99))); }
  openFile(desk, ridge);
  CHECK(mentions(desk.errors(), "game cannot be used"));
  desk.run("export");
  CHECK(desk.prompts.dialog == Dialog::none);
  desk.run("save");
  CHECK(must(readFile(ridge)) == before);

  must(writeFile(gameFile, game));
  desk.wait(1);
  CHECK(desk.course().handling.model == HandlingModel::arcade);
  CHECK_FALSE(desk.document.modified());
}

TEST_CASE("A game that changes on disk is reloaded for all its tabs", "[document]") {
  GameDesk desk;
  const OpenCourse& beach = desk.tab("beach");
  desk.wait(1);
  Game changed = desk.gameOnDisk();
  changed.shared.handling.topSpeed = 100;
  must(saveGame(changed, desk.gameFile));
  desk.wait(1);
  CHECK(beach.course().handling.topSpeed == 100);
  CHECK_FALSE(desk.document.modified());
}

TEST_CASE("A crash with three tabs and the game unsaved loses none of them, and quitting asks about all",
          "[document]") {
  std::shared_ptr<const TempFolder> home;
  const std::string names[] = {"beach", "pines", "dunes"};
  {
    GameDesk desk;
    home = desk.home;
    for (const std::string& name : names)
      desk.tab(name).apply("Name"_tr, [&](Course& course) { course.name = name + "!"; });
    setCameraHeight(desk.current(), 150);
    desk.wait(1);
    for (OpenCourse* const tab : desk.tabs.all()) tab->recovery.finishWriting();
  }
  Desk desk(home);
  offerLostWork(desk);
  desk.answer("Recover all");
  CHECK(desk.tabs.all().size() == 4);
  desk.run("quit");
  CHECK(desk.prompts.questions.front().lines.size() == 4);
  desk.answer("Save all");
  desk.finishExports();
  CHECK(desk.quitting);
  for (const std::string& name : names) {
    const Course course = load(stageIn(*home / "game", name));
    CHECK(course.name == name + "!");
    CHECK(course.profile.cameraHeight == 150);
  }
}

TEST_CASE("A game of 100 courses opens without reading one, and then reads only what its page needs", "[document]") {
  Desk desk;
  Game game;
  for (int i = 0; i < 100; ++i) {
    game.stages.push_back({stageIn(desk.home->path(), std::to_string(i))});
    must(saveCourse(straight(100), game.stages.back().path));
  }
  must(saveGame(game, desk.file("big.game.json")));
  openFile(desk, desk.file("big.game.json"));
  const auto cardsRead = [&] {
    return std::ranges::count_if(
        game.stages, [&](const StageEntry& stage) { return desk.open.board.cardOf(stage.path) != nullptr; });
  };
  desk.wait(1);
  CHECK(cardsRead() == 0);
  desk.open.board.inView = {game.stages[50].path};
  do {
    desk.open.board.waitForCard();
    desk.wait(0.1);
  } while (desk.open.board.isReading());
  CHECK(cardsRead() == 2);
  CHECK(desk.open.board.cardOf(game.stages[50].path)->length == near(100));
}

TEST_CASE("A game is made from courses, and a course can leave it again, each with the settings that it had",
          "[document]") {
  Desk desk;
  Course course = straight(100);
  std::vector<Path> files;
  for (const double speed : {80, 80, 50}) {
    course.handling.topSpeed = speed;
    files.push_back(desk.file(std::to_string(files.size()) + ".course.json"));
    must(saveCourse(course, files.back()));
  }
  openFile(desk, files[1]);
  makeGameFrom(desk, files, desk.file("g.game.json"), "G", true);
  CHECK(desk.errors().empty());
  CHECK(desk.current().game()->shared.handling.topSpeed == 80);
  CHECK(desk.current().game()->stages[1].next == std::vector{placeOfFile(files[2])});
  CHECK(load(files[1]).game.ownKeys.empty());
  CHECK(load(files[2]).handling.topSpeed == 50);

  openFile(desk, files[1]);
  desk.run("leave-game");
  desk.run("save-all");
  CHECK(mentions(must(readFile(files[1])), R"("version": 1)"));
  CHECK(load(files[1]).handling.topSpeed == 80);
  CHECK(load(files[0]).game.value->stages.size() == 2);
  desk.run("undo");
  desk.wait(1);
  CHECK(desk.open.game()->stages.size() == 3);
}

TEST_CASE("Links make forks, and refuse a circle or a third way", "[document]") {
  GameDesk desk;
  const auto link = [&](const std::string& from, const std::string& to) {
    return desk.open.apply("Link stages"_tr,
                           gameEdit([&](Game& game) { return linkStages(game, desk.stage(from), desk.stage(to)); }));
  };
  CHECK_FALSE(link("harbour", "beach"));
  CHECK_FALSE(link("beach", "mesa"));
  CHECK(link("ridge", "mesa"));
  addNewStage(desk, desk.open, "The end", {});
  desk.run("undo");
  CHECK(*desk.open.game() == desk.gameOnDisk());
  CHECK(desk.open.game()->stages.size() == 7);
}

TEST_CASE("Rows, scenery rules and quads paste from one tab into another", "[document]") {
  GameDesk desk;
  OpenCourse& pines = desk.tab("pines");
  OpenCourse& dunes = desk.tab("dunes");
  const auto carry = [&](Id id) {
    desk.tabs.show(pines);
    pines.document.select({id});
    desk.run("copy");
    desk.tabs.show(dunes);
    desk.run("paste");
  };
  carry(pines.course().route.rows()[3].id);
  CHECK(dunes.course().route.rows().back().name == "Tunnel");
  CHECK(dunes.course().zones.back().cover.valueOr(Cover::none) == Cover::tunnel);
  carry(pines.course().scenery[0].id);
  CHECK(dunes.course().scenery.back().spacing == 14);
  pines.apply("Place"_tr, [](Course& course) { course.quads.edit().push_back({.name = "Sign"}); });
  carry(pines.course().quads[0].id);
  CHECK(dunes.course().quads.size() == 1);
  CHECK_FALSE(desk.document.modified());
}

TEST_CASE("Closing a game closes its courses, after one question", "[document]") {
  GameDesk desk;
  setTopSpeed(desk.tab("beach"), 70);
  desk.run("stages");
  desk.run("close-tab");
  desk.answer("Don't save");
  CHECK(desk.tabs.all().size() == 1);
  CHECK(desk.current().storage.path().empty());
  CHECK(desk.gameOnDisk().shared.handling.topSpeed == 60);
}

TEST_CASE("A game whose folder moves while it is open is saved in the new one, with its links", "[document]") {
  GameDesk desk;
  setTopSpeed(desk.tab("beach"), 70);
  const Path moved = *desk.home / "moved";
  renameFile(desk.folder, moved);
  desk.wait(1);
  desk.run("stages");
  desk.run("save-as");
  desk.choose(moved / desk.gameFile.name());
  desk.run("next-tab");
  desk.run("save-as");
  desk.choose(stageIn(moved, "beach"));
  CHECK(desk.errors().empty());
  CHECK(load(stageIn(moved, "beach")).handling.topSpeed == 70);
  const Game game = must(loadGame(moved / desk.gameFile.name())).game;
  CHECK(game.stages.size() == 6);
  CHECK(game.stages[0].next[1] == stageIn(moved, "dunes"));
}

TEST_CASE("Undo keeps a value that another tab has changed since, and says so", "[document]") {
  GameDesk desk;
  desk.tab("beach").apply("Speed"_tr, [](Course& course) { course.handling.topSpeed = 51; });
  desk.tab("pines").apply("Speed"_tr, [](Course& course) { course.handling.topSpeed = 52; });
  desk.tab("beach");
  desk.run("undo");
  CHECK(desk.current().course().handling.topSpeed == 52);
  CHECK(mentions(desk.warnings(), "top_speed"));
}

TEST_CASE("Undoing a link keeps the one to a stage that was renamed since", "[document]") {
  Game before{.stages = {{"a", {"b"}}, {"b"}, {"c"}}};
  Game linked = before;
  linked.stages[0].next.emplace_back("c");
  Game renamed = linked;
  changeStagePath(renamed, "b", "d");
  CHECK(withSameChanges(renamed, linked, before).stages[0].next == std::vector<std::string>{"d"});
}

TEST_CASE("A course joins its game again after the game's file was renamed", "[document]") {
  Desk desk;
  const Path folder = *desk.home / "game";
  const Path old = copyOfSampleGame(folder);
  const Course before = load(stageIn(folder, "beach"));
  renameFile(old, folder / "new.game.json");
  openFile(desk, folder / "new.game.json");
  REQUIRE(makeCourseNameGame(desk, desk.current(), stageIn(folder, "beach")));
  const Course after = load(stageIn(folder, "beach"));
  CHECK(after.game.ownKeys == before.game.ownKeys);
  CHECK(after.handling == before.handling);
}

TEST_CASE("A removed stage stands by itself, until that is undone", "[document]") {
  GameDesk desk;
  OpenCourse& game = desk.current();
  removeFromGame(desk, game, desk.stage("mesa"));
  const OpenCourse* const mesa = desk.tabs.find(desk.stage("mesa"));
  REQUIRE(mesa != nullptr);
  CHECK_FALSE(mesa->course().game.isSet());
  CHECK(mesa->course().handling == game.course().handling);
  CHECK(game.game()->stages.size() == 5);
  desk.run("undo");
  CHECK(game.game()->stages.size() == 6);
  CHECK(mesa->course().game.isSet());
}

TEST_CASE("Setting the clock in a game reaches its other stages, and is undone in one step", "[document]") {
  Desk desk;
  const Path game = copyOfSampleGame(desk.file("game"));
  openFile(desk, stageIn(game.parent(), "beach"));
  OpenCourse& beach = desk.current();
  beach.apply("Clock"_tr, [](Course& course) { course.timeLimit = 1; });
  desk.run("set-clock");
  CHECK(beach.course().timeLimit > 5);
  CHECK(desk.tabs.all().size() > 2);
  desk.run("set-clock");
  CHECK(mentions(desk.noticesOf(NoticeKind::news), "already"));
  desk.run("undo");
  CHECK(beach.course().timeLimit == 1);
  for (const OpenCourse* const tab : desk.tabs.all()) CHECK(tab->document.modified() == (tab == &beach));
}

TEST_CASE("A new stage follows the selected one, and a second makes a fork", "[document]") {
  Desk desk;
  desk.run("new-game");
  desk.answer("Pseudo-3D");
  desk.choose(desk.file("run.game.json"));
  OpenCourse& game = desk.current();
  const std::string first = game.game()->stages.front().path;
  for (const char* const name : {"Left", "Right", "Alone"}) {
    game.view.selectedStage = first;
    desk.run("new-stage");
    desk.prompts.nameRequest.chosen(name);
  }
  CHECK(game.game()->stages.size() == 4);
  CHECK(game.game()->stages.front().next ==
        std::vector{stageIn(desk.home->path(), "left"), stageIn(desk.home->path(), "right")});
}

}  // namespace chicane::test
