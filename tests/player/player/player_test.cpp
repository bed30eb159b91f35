#include "player/player.h"

#include <nlohmann/json.hpp>

#include "core/drive/drive_laps.h"
#include "core/io/export/html.h"
#include "core/io/run_file.h"
#include "player/screens.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

using player::Player;

Player playerOf(const Course& course, const Path& file = "lap.course.json") {
  Assets assets;
  const Track track(course);
  const ExportOptions options{.wholeGame = true};
  const Path destination = "page.html";
  ExportJob job{track, assets, options, destination, nullptr, {}, {}, file};
  return {playerData(job), "/"};
}

void playToEnd(Player& player, const Controls& controls = {}) {
  for (int frame = 0; !player.result(); ++frame) {
    REQUIRE(frame < 5000);
    player.advance(0.2, controls);
  }
}

}  // namespace

TEST_CASE("A race ends after its laps, with the sum of the autopilot's lap times", "[player]") {
  Player player = playerOf(rectangle());
  player.start({.stage = 0, .laps = 2, .autopilot = true});
  playToEnd(player);
  const auto track = std::make_shared<const Track>(rectangle());
  const std::vector<double> laps = driveLaps(track, planRacingLine(*track), 2).lapSeconds;
  CHECK(player.result()->finished);
  CHECK(player.result()->seconds == near(laps.at(0) + laps.at(1)));
  CHECK(player.run().legs.at(0).crashes.empty());
}

TEST_CASE("A car that stands until the clock runs out has not finished", "[player]") {
  Course course = straight(100);
  course.timeLimit = 2;
  Player player = playerOf(course);
  player.start({.stage = 0});
  playToEnd(player);
  CHECK_FALSE(player.result()->finished);
  CHECK(dashboard(player, {}).at("result").at("heading") == "Time up");
}

TEST_CASE("A saved run's ghost is where the car was, on every stage and fork", "[player]") {
  const Path first = sourcePath("samples/coast-to-coast/beach.course.json");
  Player player = playerOf(load(first), first);
  REQUIRE(player.isGame());
  player.start({.autopilot = true});
  playToEnd(player);
  const Run run = must(parseRun(runText(player.run())));
  REQUIRE(run.legs.size() == 5);
  CHECK(runText(run).size() < 100'000);

  player.start({.autopilot = true}, run);
  int compared = 0;
  for (; !player.result(); player.advance(0.28, {})) {
    const Journey& journey = *player.play().journey();
    const Race& race = journey.race();
    const std::optional<Figure> ghost =
        ghostAt(run.legs.at(journey.currentLeg()), race.track(), player.play().seconds());
    if (!ghost) continue;
    ++compared;
    // A chord of a fifth of a second, and the roll from one road to the next.
    REQUIRE(glm::distance(Vec2(ghost->position), race.player().position) < 4);
  }
  CHECK(compared > 100);
}

TEST_CASE("A crash is recorded where the car met the wall", "[player]") {
  Course course = rectangle();
  course.road.walls = true;
  course.handling.model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  Player player = playerOf(course);
  player.start({.stage = 0});
  for (int frame = 0; frame < 100; ++frame) player.advance(0.2, {.steer = frame < 15 ? 0.0 : -1.0, .throttle = 1});
  const std::vector<Vec2> crashes = player.run().legs.at(0).crashes;
  REQUIRE_FALSE(crashes.empty());
  // The rectangle begins northward along x = 0, and the wall stands beyond the shoulder.
  const double wall = -course.road.width / 2 - course.road.shoulder;
  CHECK(crashes.front().x == near(wall + carRadius, 1.5));
}

TEST_CASE("A run that is damaged is refused with the cause", "[player]") {
  const auto errorFor = [](const std::string& samples) {
    return errorOf(parseRun(R"({"format": "chicane-run", "version": 1, "name": "", "time_s": 1, "finished": false,
      "legs": [{"stage": "a", "length_m": 9, "crashes": [], "samples": [)" +
                            samples + "]}]}"));
  };
  CHECK(mentions(errorFor("[1, 2]"), "damaged"));
  CHECK(mentions(errorFor("[1,0,0,0,0,0,0,0,0,0], [1,0,0,0,0,0,0,0,0,0]"), "out of order"));
  CHECK(mentions(errorFor("[1,1e300,0,0,0,0,0,0,0,0]"), "too large"));
  CHECK(mentions(errorOf(parseRun("[]")), "not a run"));
  CHECK(mentions(errorOf(parseRun(R"({"format": "chicane-run", "version": 2})")), "newer"));
}

TEST_CASE("A page holds pictures, and no other file, path or command of the designer's", "[player]") {
  const TempFolder folder;
  must(writeFile(folder / "secret.txt", "not a picture"));
  must(writeFile(folder / "grass.png", encodePng(Image(2, 2))));
  Course course = rectangle();
  course.scene.groundImage = {(folder / "grass.png").string()};
  course.sprites = {{.kind = "tree", .image = {(folder / "secret.txt").string()}}};
  course.run.command = "make run";
  Assets assets;
  const Track track(course);
  const ExportOptions options;
  const Path destination = folder / "page.html";
  ExportJob job{track, assets, options, destination, nullptr};
  const std::string data = playerData(job);
  CHECK(Json::parse(data).at("pictures").size() == 1);
  CHECK(job.result.warnings.size() == 1);
  for (const char* const word : {"chicane-test", "secret", "make run"}) CHECK_FALSE(mentions(data, word));
}

}  // namespace chicane::test
