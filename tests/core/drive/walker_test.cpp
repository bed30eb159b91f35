#include "core/drive/motion/walker.h"

#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

Walker walked(const Track& track, Vec3 from, double heading, double seconds) {
  Walker walker{from, radians(heading)};
  for (int step = 0; step < roundToInt(seconds * stepsPerSecond); ++step) stepWalker(walker, {.throttle = 1}, track);
  return walker;
}

}  // namespace

TEST_CASE("a slope's height comes from its plane", "[drive]") {
  Course course;
  // z = x / 4 + y / 2 + 1, with its corners either way round.
  course.quads.edit().push_back({.corners = {{{-4, 0, 0}, {4, 0, 2}, {4, 6, 5}, {-4, 6, 3}}}});
  if (GENERATE(false, true)) std::ranges::reverse(course.quads.edit()[0].corners);
  // A triangle on z = 22 - x.
  course.quads.edit().push_back({.corners = {{{20, 0, 2}, {22, 0, 0}, {20, 4, 2}, {20, 4, 2}}}});
  const Track track(course);
  CHECK(footHeight(track, {0, 2}, 9) == near(2));
  CHECK(footHeight(track, {-3, 5}, 9) == near(2.75));
  CHECK(footHeight(track, {3.2, 0.4}, 9) == near(2));
  CHECK(footHeight(track, {20.5, 1}, 9) == near(1.5));
  CHECK(footHeight(track, {21.5, 3}, 9) == 0);
  CHECK(footHeight(track, {5, 2}, 9) == 0);
  // From below, it is a ceiling.
  CHECK(footHeight(track, {0, 2}, 0) == 0);
}

TEST_CASE("a walker goes up a ramp onto a box, and falls off its far side", "[drive]") {
  const double height = GENERATE(1.0, 2.0, 8.0, 13.0);
  Course course;
  course.structures = {{.kind = StructureKind::ramp, .y = 4, .width = 4, .depth = 8, .height = height},
                       {.kind = StructureKind::box, .y = 11, .height = height}};
  const Track track(course);
  const Walker onRamp = walked(track, {0, -1, 0}, 0, 1);
  CHECK(onRamp.position.y == near(3.5));
  CHECK(onRamp.position.z == near(height * 3.5 / 8));
  const Walker onBox = walked(track, {0, -1, 0}, 0, 3);
  CHECK(onBox.position.y == near(12.5));
  CHECK(onBox.position.z == near(height));
  CHECK(walked(track, {0, -1, 0}, 0, 6).position.z == 0);
  // The ramp's high side is a wall.
  CHECK(walked(track, {-5, 7, 0}, 90, 0.8).position.x < -2);
}

TEST_CASE("under the fixed camera, the keys give eight directions on the screen", "[drive]") {
  Course course;
  course.scene = {.camera = SceneCameraKind::article, .cameraHeading = 30};
  const Track track(course);
  for (int way = 0; way < 8; ++way) {
    const Vec2 keys = glm::round(directionOf(radians(45 * way)));
    Walker walker;
    for (int step = 0; step < stepsPerSecond; ++step)
      stepWalker(walker, {.steer = keys.x, .throttle = std::max(0.0, keys.y), .brake = std::max(0.0, -keys.y)}, track);
    CHECK(glm::distance(Vec2(walker.position), directionOf(radians(30 + 45 * way)) * 4.5) < 1e-6);
    CHECK(wrapAngle(walker.heading - radians(30 + 45 * way)) == near(0, 1e-6));
  }
}

TEST_CASE("the town's inn is entered by its door, and its stairs lead to the upper floor", "[drive]") {
  const Track track(load(sourcePath("samples/town.course.json")));
  const Vec2 inn(9.5, 3.25);
  CHECK(standingHeight(track, inn) == 0);
  CHECK(standingHeight(track, inn, 5) == near(3));

  Walker walker{{inn + Vec2(0, -6), 0}};
  const auto walk = [&](const Controls& keys, double metres) {
    for (int step = 0; step < roundToInt(metres / 4.5 * stepsPerSecond); ++step) stepWalker(walker, keys, track);
  };
  walk({.throttle = 1}, 2.6);
  walk({.steer = -1}, 3.3);
  walk({.throttle = 1}, 9);
  walk({.steer = 1}, 4);
  CHECK(walker.position.z == near(3));
  CHECK(Box::around(inn, 4).contains(walker.position));
}

TEST_CASE("a house blocks a walker from every side, and a tunnel lets one through", "[drive]") {
  Course course;
  course.structures = {{.kind = StructureKind::house, .heading = 20}, {.kind = StructureKind::tunnel, .x = 100}};
  const Track track(course);
  for (int heading = 0; heading < 360; heading += 5) {
    Walker walker{{directionOf(radians(heading)) * -8.0, 0}, radians(heading)};
    double nearest = infinity;
    for (int step = 0; step < 100; ++step) {
      stepWalker(walker, {.throttle = 1}, track);
      const Vec2 local = glm::abs(rotated(walker.position, radians(-20)));
      nearest = std::min(nearest, std::max(local.x, local.y));
    }
    CHECK(nearest == near(3.3, 0.2));
  }
  CHECK(walked(track, {100, -9, 0}, 0, 4).position.y == near(9));
  CHECK(walked(track, {91, 0, 0}, 90, 4).position.x < 97);
}

TEST_CASE("a walker slides along a wall that it meets at a slant", "[drive]") {
  Course course;
  course.structures = {{.kind = StructureKind::wall, .y = 2, .width = 100}};
  const Walker walker = walked(Track(course), {0, 0, 0}, 45, 4);
  CHECK(walker.position.y < 2);
  CHECK(walker.position.x > 7);
}

TEST_CASE("a walker follows the road's hills and banks, and passes under a bridge", "[drive]") {
  const Track hill(pointsCourse({{.y = 0}, {.y = 200, .z = 10}}, false));
  CHECK(walked(hill, {0, 0, 0}, 0, 20).position.z == near(90 * 0.05));
  CHECK(walked(hill, {70, 180, 0}, 270, 15).position.z == near(9));

  const Track bridge(figureEight(8));
  CHECK(footHeight(bridge, {1, -1}, 0) == near(0));
  CHECK(footHeight(bridge, {1, 1}, 8) == near(8));
}

}  // namespace chicane::test
