#include "core/drive/journey/journey.h"

#include "core/course/item_kinds.h"
#include "core/drive/clock.h"
#include "core/drive/journey/fork.h"
#include "core/drive/journey/game_clock.h"
#include "core/drive/journey/ways_through.h"
#include "core/render/views.h"
#include "tests/support/courses.h"
#include "tests/support/games.h"

namespace chicane::test {
namespace {

/// "a" forks to "b" and "c", and both lead to "d".
struct Diamond {
  explicit Diamond(std::vector<Course> courses) {
    game->stages = {{"a", {"b", "c"}}, {"b", {"d"}}, {"c", {"d"}}, {"d"}};
    for (std::size_t i = 0; i < courses.size(); ++i) {
      assignIds(courses[i]);
      tracks[game->stages[i].path] = std::make_shared<const Track>(std::move(courses[i]));
    }
  }

  Journey start(std::set<std::string> via = {}) const {
    const auto load = [this](const std::string& path) -> Result<std::shared_ptr<const Track>> {
      if (!tracks.contains(path)) return failure(Message::verbatim("no " + path));
      return tracks.at(path);
    };
    return {{.game = game, .stage = "a", .load = load, .via = std::move(via)}, tracks.at("a")};
  }

  std::shared_ptr<Game> game = std::make_shared<Game>();
  std::map<std::string, std::shared_ptr<const Track>> tracks;
};

Course arcadeStraight(double length) {
  Course course = straight(length);
  course.handling = {.model = HandlingModel::arcade, .topSpeed = 50, .acceleration = 25};
  return course;
}

/// A table, open points or a closed lap, each somewhere else and facing another way.
Course randomStage(Dice& dice, const Handling& handling) {
  Course course = rectangle();
  const int kind = dice.whole(0, 2);
  if (kind == 0) {
    course = tableCourse(
        {{.count = 20}, {.count = 40, .curve = dice.between(-2, 2), .rise = dice.between(-4, 4)}, {.count = 20}},
        false);
    course.route.start = {dice.between(-900, 900), dice.between(-900, 900), dice.between(0, 50), dice.between(0, 360)};
  } else if (kind == 1) {
    course = pointsCourse({{.x = 500, .y = 40, .z = 9},
                           {.x = 400, .y = 40, .z = 9, .radius = 60},
                           {.x = 320, .y = dice.between(-60, 140), .z = 12}},
                          false);
  }
  course.handling = handling;
  // A game that shows its laps in plan cuts from one to the next.
  course.games = {.topDown = false, .scene = false};
  return course;
}

}  // namespace

TEST_CASE("The clock runs on through stages and forks, with the first stage's limit and each stage's bonus",
          "[drive]") {
  std::vector<Course> courses{arcadeStraight(450), arcadeStraight(200), arcadeStraight(600), arcadeStraight(100)};
  courses[0].timeLimit = 20;
  courses[0].properties = {{"time_bonus", 7.0}};
  courses[2].timeLimit = 1;
  courses[2].properties = {{"time_bonus", 5.0}};
  const double fork = lengthOfForkAfter(courses[0]) / 50;
  const Diamond diamond(courses);

  Journey journey = diamond.start({"c"});
  driveToEnd(journey);
  CHECK(journey.stages() == std::vector<std::string>{"a", "c", "d"});
  // Top speed takes 2 s and 50 m, so the first stage takes 10 s.
  const std::vector<double> expected{20 - 10, 27 - 10 - fork - 12, 32 - 10 - fork - 14};
  REQUIRE(journey.timesLeftOnArrival().size() == 3);
  for (int i = 0; i < 3; ++i) CHECK(journey.timesLeftOnArrival()[i] == near(expected[i], 0.15));

  std::map<std::string, StageTimes> times;
  for (const auto& [path, track] : diamond.tracks) times[path] = timesOfStage(*track, planRacingLine(*track));
  const WaysThrough ways = findWaysThrough(*diamond.game, times).value_or(WaysThrough());
  CHECK(ways.quickest.stages == std::vector<std::string>{"a", "b", "d"});
  CHECK(ways.quickest.seconds == near(10 + fork + 4 + 2, 0.1));
  CHECK(ways.slowest.seconds == near(10 + fork + 12 + 2, 0.1));
  CHECK(ways.timeLeft.at("d").from == near(expected[2], 0.1));
  CHECK(ways.timeLeft.at("d").to == near(27 - 10 - fork - 6, 0.1));
}

TEST_CASE("The side that a driver takes at the fork chooses the next stage", "[drive]") {
  const Diamond diamond({arcadeStraight(100), arcadeStraight(100), arcadeStraight(100), arcadeStraight(100)});
  for (const auto& [side, stage] : {std::pair(-1.0, "b"), std::pair(1.0, "c")}) {
    Journey journey = diamond.start();
    for (int step = 0; step < 60 * stepsPerSecond && journey.stages().size() == 1; ++step) {
      // Keeps to one side of whichever road it is on.
      const double steer = std::clamp(4 * side - journey.race().player().offset, -1.0, 1.0);
      journey.step(Controls{.steer = steer, .throttle = 1});
    }
    CHECK(journey.stages().back() == stage);
  }
}

TEST_CASE("Through any stages, the car is seen to go on without a pause or a jump", "[drive]") {
  for (unsigned seed = 1; seed <= 16; ++seed) {
    INFO("seed " << seed);
    Dice dice(seed);
    const Handling handling = handlingPresets()[seed % 4].handling;
    const Diamond diamond({randomStage(dice, handling), randomStage(dice, handling), randomStage(dice, handling),
                           randomStage(dice, handling)});
    const std::string side = seed / 4 % 2 == 0 ? "b" : "c";
    Journey journey = diamond.start({side});
    Figure last = journey.figures(1).front();
    double longestJump = 0;
    double lowestSpeed = infinity;
    for (int step = 0; step < 300 * stepsPerSecond && !journey.finished(); ++step) {
      journey.step(std::nullopt);
      const Figure now = journey.figures(1).front();
      const Vec2 onRoad = journey.shownTrack().route(now.route).line().at(now.s).beside(now.offset);
      const double moved = glm::distance(now.position, last.position);
      const double speed = journey.race().player().speed;
      if (!journey.finished())
        longestJump =
            std::max({longestJump, std::abs(moved - speed * stepSeconds), glm::distance(onRoad, Vec2(now.position)),
                      glm::distance(journey.figures(0).front().position, last.position)});
      if (journey.seconds() > 2) lowestSpeed = std::min(lowestSpeed, speed);
      last = now;
    }
    CHECK(journey.finished());
    CHECK(journey.stages() == std::vector<std::string>{"a", side, "d"});
    CHECK(journey.offRoadSteps() == 0);
    CHECK(longestJump < 0.25);
    CHECK(lowestSpeed > 10);
  }
}

TEST_CASE("The next stage shows ahead of the car, and the picture does not change when the road is joined anew",
          "[drive]") {
  std::vector<Course> courses{arcadeStraight(300), arcadeStraight(300), arcadeStraight(300), arcadeStraight(300)};
  courses[3].theme = "desert";
  const Diamond diamond(courses);
  Journey journey = diamond.start();
  Assets assets;
  const auto pictureAt = [&](double t) {
    Image image(160, 90);
    renderRoad(image, journey.shownTrack(), assets, {journey.figures(t).front()});
    return image;
  };
  int joins = 0;
  bool sawDesertAhead = false;
  for (int step = 0; step < 60 * stepsPerSecond && !journey.finished(); ++step) {
    const int revision = journey.roadRevision();
    const Image before = pictureAt(1);
    journey.step(std::nullopt);
    sawDesertAhead |= journey.stages().back() == "b" &&
                      journey.shownTrack().themeAt(journey.figures(1).front().s + 100).name == "desert";
    if (journey.roadRevision() == revision) continue;
    ++joins;
    const Image after = pictureAt(0);
    int differing = 0;
    for (std::size_t i = 0; i < after.pixels.size(); ++i)
      differing += std::abs(after.pixels[i].g - before.pixels[i].g) > 24 ? 1 : 0;
    CHECK(differing < 160 * 90 / 50);
  }
  CHECK(joins == 4);
  CHECK(sawDesertAhead);
}

TEST_CASE("A stage is called as its course is, and by its file where that is not known", "[drive]") {
  std::vector<Course> courses(4, arcadeStraight(200));
  courses[0].name = "Beach";
  const Diamond diamond(courses);
  const Journey journey({.game = diamond.game, .stage = "a", .titles = {{"a", "Old name"}, {"b", "Pass"}, {"c", ""}}},
                        diamond.tracks.at("a"));
  CHECK(journey.titleOf("a") == "Beach");
  CHECK(journey.titleOf("b") == "Pass");
  CHECK(journey.titleOf("c") == "c");
  CHECK(journey.titleOf("stages/d.course.json") == "d");
}

TEST_CASE("A stage that cannot be read ends the drive, with the reason", "[drive]") {
  const Diamond diamond({arcadeStraight(100)});
  Journey journey = diamond.start();
  driveToEnd(journey);
  CHECK(journey.finished());
  CHECK(journey.trouble().english() == "no b");
}

TEST_CASE("A circuit is drawn alone, and not under the stages beside it", "[drive]") {
  Diamond diamond({rectangle(), rectangle(), rectangle(), rectangle()});
  diamond.game->stages[0].next = {"b"};
  Journey journey = diamond.start();
  const double lap = 2 * (120 + 220) + 2 * pi * 40;
  std::set<int> legs;
  for (int step = 0; !journey.finished(); ++step) {
    REQUIRE(step < 100'000);
    journey.step(std::nullopt);
    if (!legs.insert(journey.currentLeg()).second) continue;
    CHECK(journey.shownTrack().line().length() == near(lap));
    CHECK(glm::distance(Vec2(journey.figures(1).front().position), Vec2(0, 150)) < 10);
    CHECK_FALSE(journey.asShown(journey.currentLeg() + 1, {}).has_value());
  }
  CHECK(legs.size() == 3);
}

TEST_CASE("A game's clock gives each gate the margin on the slowest way there", "[drive]") {
  const Diamond diamond({});
  const auto pace = [](std::vector<double> arrivals) {
    return StagePace{arrivals, {.fromStandstill = arrivals.back(), .rolling = arrivals.back() - 2, .fork = 4}};
  };
  const GameClock clock = planGameClock(
      *diamond.game, {{"a", pace({10, 30})}, {"b", pace({12})}, {"c", pace({22})}, {"d", pace({7})}}, 1, 3);
  CHECK(clock.limit == 10 + 3);
  // The fork, and then the longer of the two ways.
  CHECK(clock.bonuses.at("a") == std::vector<double>{20, 4 + 20});
  // The short way arrives with 13 s, and needs 5 s and the margin.
  CHECK(clock.bonuses.at("b") == std::vector<double>{0});
  CHECK(clock.bonuses.at("c") == std::vector<double>{5});
  CHECK(clock.bonuses.at("d") == std::vector<double>{0});
}

}  // namespace chicane::test
