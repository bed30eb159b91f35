#include "core/track/scenery.h"

#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

std::vector<Placement> byRule(std::vector<Placement> objects) {
  std::erase_if(objects, [](const Placement& object) { return object.number < 0; });
  std::ranges::sort(objects, {}, &Placement::number);
  return objects;
}

std::vector<Vec2> positionsOf(const std::vector<Placement>& objects) {
  std::vector<Vec2> positions;
  for (const Placement& object : byRule(objects)) positions.push_back(object.position);
  return positions;
}

}  // namespace

TEST_CASE("a rule places objects by side, offset and spacing along its stretch", "[track]") {
  Course course = straight(200);
  const Id road = course.route.points()[0].id;
  SceneryRule& rule = course.scenery.edit().emplace_back(
      SceneryRule{.stretch = {{road, 0.25}, {road, 0.5}}, .side = Side::right, .offset = 3, .spacing = 20});
  CHECK(positionsOf(must(allScenery(Track(course)))) == std::vector<Vec2>{{11, 50}, {11, 70}, {11, 90}});
  rule.side = Side::both;
  rule.skip = {{0}, {3}, {5}};
  CHECK(positionsOf(must(allScenery(Track(course)))) == std::vector<Vec2>{{11, 50}, {-11, 70}, {-11, 90}});
}

TEST_CASE("a rule's stretch may cross the start line", "[track]") {
  Course course = oval();
  course.scenery.edit().push_back({.stretch = {{course.route.rows()[3].id, 0.7}, {course.route.rows()[0].id, 0.4}},
                                   .side = Side::left,
                                   .spacing = 20});
  const Track track(course);
  const std::vector<Placement> objects = byRule(must(allScenery(track)));
  REQUIRE(objects.size() == 4);
  for (int i = 0; i < 4; ++i) CHECK(objects[i].s == near((370 + 20 * i) % 400));
}

TEST_CASE("jitter is seeded and bounded, and never moves an object toward the road", "[track]") {
  Course course = straight(1000);
  course.scenery.edit().push_back({.side = Side::right, .offset = 2, .spacing = 20, .jitter = 5});
  const std::vector<Vec2> first = positionsOf(must(allScenery(Track(course))));
  REQUIRE(first.size() == 50);
  for (int i = 0; i < 50; ++i) {
    CHECK(first[i].y == near(20 * i, 5));
    CHECK(first[i].x == near(12.5, 2.5));
  }
  CHECK(positionsOf(must(allScenery(Track(course)))) == first);
  course.scenery.edit()[0].seed = 2;
  CHECK(positionsOf(must(allScenery(Track(course)))) != first);
}

TEST_CASE("the same objects are found along the road, in an area and all at once", "[track]") {
  Course course = randomCircuit(GENERATE(1, 2, 3));
  course.scenery.edit().push_back(
      {.stretch = {{course.route.points()[3].id, 0.5}, {course.route.points()[2].id}}, .spacing = 7, .jitter = 30});
  const Track track(course);
  const std::vector<Vec2> all = positionsOf(must(allScenery(track)));
  REQUIRE(all.size() > 100);

  std::vector<Placement> along;
  const double length = track.line().length();
  for (int i = 0; i < 37; ++i)
    std::ranges::copy(sceneryAlong(track, length * i / 37, length * (i + 1) / 37), std::back_inserter(along));
  CHECK(positionsOf(along) == all);

  for (int i = 0; i < 20; ++i) {
    const Box area = Box::around(all[i * all.size() / 20], 25);
    std::vector<Vec2> inside;
    std::ranges::copy_if(all, std::back_inserter(inside), [&](Vec2 place) { return area.contains(place); });
    CHECK(positionsOf(sceneryIn(track, area)) == inside);
  }
}

TEST_CASE("a rule keeps off a crossing road, unless the game has no plan", "[track]") {
  Course course = figureEight();
  course.scenery.edit().push_back({.offset = 0, .spacing = 2});
  const auto nearestToRoad = [&] {
    const Track track(course);
    double nearest = infinity;
    for (const Vec2 place : positionsOf(must(allScenery(track))))
      nearest = std::min(nearest, track.index().nearest(place).distance);
    return nearest;
  };
  CHECK(nearestToRoad() == near(8, 0.1));
  course.games = {.topDown = false, .scene = false};
  CHECK(nearestToRoad() < 1.1);
}

TEST_CASE("single objects stand beside the road or by themselves, and a gantry spans the line", "[track]") {
  Course course = rectangle();
  course.objects = {{.at = {course.route.points()[3].id, 0}, .offset = 10, .heading = 90}, {.x = 900, .y = 5, .z = 2}};
  const Track track(course);
  const auto objects = track.singleObjects();
  REQUIRE(objects.size() == 3);
  CHECK(objects[0].kind == "gantry");
  CHECK(glm::distance(objects[0].position, Vec2(0, 150)) < 1e-9);
  CHECK(glm::distance(objects[1].position, Vec2(190, 150)) < 1e-9);
  CHECK(degrees(objects[1].heading) == near(270));
  CHECK(objects[2].position == Vec2(900, 5));
  CHECK_FALSE(objects[2].byRoad);
}

TEST_CASE("a theme holds from its change to the next", "[track]") {
  Course course = oval();
  course.themeChanges = {{{course.route.rows()[3].id}, "desert"}, {{course.route.rows()[1].id}, "coast"}};
  const Track track(course);
  CHECK(track.themeAt(99).name == "classic");
  CHECK(track.themeAt(100).name == "coast");
  CHECK(track.themeAt(399).name == "desert");
  CHECK(track.themeAt(401).name == "classic");
}

}  // namespace chicane::test
