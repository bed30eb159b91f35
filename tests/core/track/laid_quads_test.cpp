#include "core/course/item_kinds.h"
#include "core/track/track.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"

namespace chicane::test {

TEST_CASE("The obstacles near a place are those that a search of all quads finds", "[track]") {
  Dice dice(5);
  Course course;
  for (int i = 0; i < 400; ++i) {
    const Vec3 foot(dice.between(-300, 300), dice.between(-300, 300), 0);
    const Vec3 along(directionOf(dice.between(0, 2 * pi)) * (i % 20 == 0 ? 400.0 : dice.between(1, 60)), 0);
    course.quads.edit().push_back({.corners = {foot, foot + along, foot + along + Vec3(0, 0, 3), foot + Vec3(0, 0, 3)},
                                   .solid = dice.chance(0.7)});
  }
  const LaidQuads quads(course);
  std::size_t found = 0;
  for (int i = 0; i < 200; ++i) {
    const Vec2 place(dice.between(-350, 350), dice.between(-350, 350));
    const double reach = dice.between(0, 40);
    std::vector<const SceneQuad*> expected;
    for (const SceneQuad& placed : quads.all()) {
      if (placed.quad->solid && glm::distance(Vec2(placed.centre), place) <= placed.radius + reach)
        expected.push_back(&placed);
    }
    REQUIRE(quads.obstaclesNear(place, reach) == expected);
    found += expected.size();
  }
  CHECK(found > 200);
}

TEST_CASE("A track takes over another's quads only while they are the same", "[track]") {
  Course course = rectangle();
  course.quads = {{.corners = {Vec3(0), Vec3(1, 0, 0), Vec3(1, 0, 1), Vec3(0, 0, 1)}}};
  const Track first(course);
  CHECK(first.quads().heights().to == 1);
  course.route.editPoints()[0].x += 1;
  CHECK(&Track(std::make_shared<const Course>(course), first.laidQuads()).quads() == &first.quads());
  course.quads.edit()[0].corners[2].z = 5;
  CHECK(Track(std::make_shared<const Course>(course), first.laidQuads()).quads().heights().to == 5);
}

}  // namespace chicane::test
