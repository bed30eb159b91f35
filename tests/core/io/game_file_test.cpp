#include "core/io/game_file.h"

#include "core/base/strings.h"
#include "core/course/sharing.h"
#include "core/course/surfaces.h"
#include "core/edit/edit.h"
#include "core/edit/game/gathering.h"
#include "tests/support/courses.h"
#include "tests/support/games.h"

namespace chicane::test {
namespace {

/// A game in a folder, and one course in a folder within that.
struct SmallGame {
  SmallGame(const std::string& ofGame, const std::string& ofCourse) {
    makeFolders(course.parent());
    must(writeFile(game, R"({"format": "chicane-game", "version": 1, "courses": [{"path": "stages/a.course.json"}], )" +
                             ofGame + "}"));
    must(writeFile(
        course,
        R"({"format": "chicane-course", "version": 2, "game": "../g.game.json", "segments": [{"count": 50}], )" +
            ofCourse + "}"));
  }

  TempFolder folder;
  Path game = folder / "g.game.json";
  Path course = folder / "stages/a.course.json";
};

Course withRandomSettings(Dice& dice) {
  Course course = straight(100);
  course.profile = profilePresets()[dice.whole(0, 2)];
  if (dice.chance(0.4)) course.profile.cameraHeight = dice.whole(1, 3);
  course.handling = handlingPresets()[dice.whole(0, 2)].handling;
  course.games.scene = dice.chance(0.5);
  for (const char* const name : {"coast", "snow"}) {
    if (dice.chance(0.7)) course.themes.push_back({.name = name, .fogAmount = 0.1 * dice.whole(0, 1)});
  }
  for (const char* const kind : {"tree", "palm"}) {
    if (dice.chance(0.7))
      course.sprites.push_back(
          {.kind = kind, .image = {absolutePath("/art/a.png").string()}, .height = 1.0 * dice.whole(1, 2)});
  }
  for (const char* const name : {"mud", "lava", "dirt"}) {
    if (dice.chance(0.8)) course.surfaces.push_back({.name = name, .grip = 0.5 * dice.whole(1, 2)});
  }
  if (dice.chance(0.5)) std::ranges::reverse(course.surfaces);
  return course;
}

}  // namespace

TEST_CASE("The course wins over the game and the game over a preset, key by key and item by name", "[io]") {
  const SmallGame files(
      R"("profile": {"screen_width": 320, "camera_height": 7}, "handling": {"top_speed": 80, "grip": 9},
      "sprites": [{"kind": "palm", "image": "art/palm.png"}, {"kind": "palm", "theme": "city", "image": "art/neon.png"}],
      "surfaces": [{"name": "mud", "grip": 0.5}])",
      R"("profile": {"name": "pico8", "camera_height": 3}, "handling": {"top_speed": 60},
      "sprites": [{"kind": "palm", "image": "own.png"}], "zones": [{"surface": "mud"}])");
  const Course course = load(files.course);
  CHECK(course.handling.topSpeed == 60);
  CHECK(course.handling.grip == 9);
  CHECK(course.handling.braking == Handling().braking);
  CHECK(course.profile.cameraHeight == 3);
  CHECK(course.profile.screenWidth == 320);
  CHECK(course.profile.screenHeight == 128);
  REQUIRE(course.sprites.size() == 2);
  CHECK(course.sprites[0].image.source == placeOfFile(files.folder / "stages/own.png"));
  CHECK(course.sprites[1].image.source == placeOfFile(files.folder / "art/neon.png"));

  const std::string text = courseText(course, files.course);
  CHECK(mentions(text, R"("handling": {"top_speed": 60},)"));
  CHECK(mentions(text, R"("profile": {"name": "pico8", "camera_height": 3},)"));
  CHECK(mentions(text, R"("game": "../g.game.json")"));
  CHECK_FALSE(mentions(text, "neon"));

  must(saveGame(*course.game.value, files.game));
  must(saveCourse(course, files.course));
  CHECK(load(files.course).profile == course.profile);
}

TEST_CASE("Without its game a course cannot be loaded, but can be read and written with nothing lost", "[io]") {
  const SmallGame files(R"("surfaces": [{"name": "mud"}])",
                        R"("handling": {"top_speed": 60, "mine": 1}, "zones": [{"surface": "mud"}])");
  const std::string whole = courseText(load(files.course), files.course);
  must(writeFile(files.game, "{"));
  CHECK(mentions(errorOf(loadCourse(files.course)), "its game cannot be read"));
  const Course alone = must(parseCourse(must(readFile(files.course)), files.course)).course;
  CHECK(must(checkedCourseText(alone, files.course)) == whole);
}

TEST_CASE("An edit goes to the game, unless the value is the course's own", "[io]") {
  const SmallGame files(R"("handling": {"top_speed": 80}, "themes": [{"name": "snow"}])", R"("handling": {"grip": 9})");
  Course course = load(files.course);
  must(tryEdit(course, [](Course& edited) {
    edited.handling.topSpeed = 70;
    edited.handling.grip = 8;
    edited.themes = {{.name = "rain"}};
  }));
  const Course& shared = course.game.value->shared;
  CHECK(shared.handling == Handling{.topSpeed = 70});
  CHECK(shared.themes == std::vector<Theme>{{.name = "rain"}});
  CHECK(course.game.ownKeys == std::set<SharedKey>{{"handling", "grip"}});

  Course reverted = course;
  revertToGame(reverted, {"handling", "grip"});
  CHECK(reverted.handling.grip == Handling().grip);
  shareWithGame(course, {"handling", "grip"});
  CHECK(course.game.value->shared.handling.grip == 8);
  CHECK(course.game.ownKeys.empty());
}

TEST_CASE("A game file with bad links is refused, with the cause", "[io]") {
  const auto errorFor = [](const std::string& courses) {
    return errorOf(
        parseGame(R"({"format": "chicane-game", "version": 1, "courses": [)" + courses + "]}", "/g.game.json"));
  };
  CHECK(mentions(errorFor(R"({"path": "a", "next": ["b"]}, {"path": "b", "next": ["a"]})"), "in a circle"));
  CHECK(mentions(errorFor(R"({"path": "a", "next": ["a"]})"), "in a circle"));
  CHECK(mentions(errorFor(R"({"path": "a", "next": ["b"]})"), "does not list"));
  CHECK(mentions(errorFor(R"({"path": "a"}, {"path": "./a"})"), "twice"));
  CHECK(mentions(errorFor(R"({"path": "a", "next": ["b", "c", "d"]}, {"path": "b"}, {"path": "c"}, {"path": "d"})"),
                 "two ways"));
  CHECK(mentions(errorFor(R"({"path": "a", "next": "b"})"), "courses[0].next: expected a list"));
  CHECK(mentions(errorOf(parseGame(R"({"format": "chicane-game", "version": 2})", "g")), "use a newer Chicane"));
}

TEST_CASE("A game's folder can be moved, and its files are saved as they were", "[io]") {
  const TempFolder home;
  copyOfSampleGame(home / "here");
  renameFile(home / "here", home / "there");
  const Path file = home / "there/coast-to-coast.game.json";
  const Game game = must(loadGame(file)).game;
  CHECK(gameText(game, file) == must(readFile(file)));
  REQUIRE(game.stages.size() == 6);
  for (const StageEntry& stage : game.stages) {
    const Course course = load(stage.path);
    CHECK(course.handling.model == HandlingModel::arcade);
    CHECK(courseText(course, stage.path) == must(readFile(stage.path)));
  }
}

TEST_CASE("Gathering courses into a game changes none of them", "[io]") {
  const TempFolder folder;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    INFO("seed " << seed);
    Dice dice(seed);
    std::vector<Course> courses(dice.whole(1, 4));
    for (Course& course : courses) course = withRandomSettings(dice);
    const auto game = std::make_shared<const Game>(gatherGame(courses));
    must(saveGame(*game, folder / "g.game.json"));
    for (const Course& alone : courses) {
      Course joined = alone;
      std::ignore = joinGame(joined, placeOfFile(folder / "g.game.json"), game);
      must(saveCourse(joined, folder / "a.course.json"));
      const Course read = load(folder / "a.course.json");
      CHECK(read.profile == alone.profile);
      CHECK(read.handling == alone.handling);
      CHECK(read.games == alone.games);
      for (const Theme& theme : alone.themes) CHECK(std::ranges::count(read.themes, theme) == 1);
      for (const SpriteSheet& sheet : alone.sprites) CHECK(std::ranges::count(read.sprites, sheet) == 1);
      CHECK(std::ranges::count(read.themes, "coast", &Theme::name) ==
            std::ranges::count(alone.themes, "coast", &Theme::name));
      CHECK(std::ranges::count(read.sprites, "tree", &SpriteSheet::kind) ==
            std::ranges::count(alone.sprites, "tree", &SpriteSheet::kind));
      const Surfaces before(alone);
      const Surfaces after(read);
      REQUIRE(after.all().size() == before.all().size());
      for (const Surface& surface : before.all()) {
        CHECK(after[after.find(surface.name).value_or(SurfaceId::off)].value == surface.value);
        CHECK(after[after.find(surface.name).value_or(SurfaceId::off)].grip == surface.grip);
      }
      if (courses.size() == 1) CHECK(read.game.ownKeys.empty());
    }
  }
}

}  // namespace chicane::test
