#include "core/render/top/tilted_view.h"

#include "core/render/views.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"

namespace chicane::test {

TEST_CASE("The Mode 7 view shows each place of the ground where its camera says", "[render]") {
  constexpr Colour magenta = rgb(0xFF00FF);
  Course course = straight(400);
  course.themes = {{.fogAmount = 0}};
  course.surfaces = {{.name = "marker", .colour = magenta}};
  course.areas.edit().push_back({.surface = "marker", .corners = {{2, 104}, {5, 104}, {5, 110}, {2, 110}}});
  const Track track(course);
  Shot shot = shotAt(track, 100);
  shot.options.tilted = true;
  shot.options.minimap = false;
  Assets assets;
  Image image(640, 360);
  renderTopDown(image, track, assets, shot);

  const TiltedCamera camera(shot, {640, 360});
  const auto isMarked = [&](Vec2 place) {
    const Vec2 pixel = camera.pixelOf(place);
    CHECK(glm::distance(camera.placeOf(pixel).value_or(Vec2(0)), place) < 1e-6);
    return image.at(floorToInt(pixel.x), floorToInt(pixel.y)).g < 40;
  };
  for (const Vec2 inside : {Vec2(2.3, 104.3), Vec2(4.7, 104.3), Vec2(4.7, 109.5)}) CHECK(isMarked(inside));
  for (const Vec2 outside : {Vec2(1.7, 107), Vec2(5.3, 107), Vec2(3.5, 103.7), Vec2(3.5, 110.5)})
    CHECK_FALSE(isMarked(outside));
  // In perspective, a straight line on the ground stays straight.
  CHECK(cross(camera.pixelOf({5, 110}) - camera.pixelOf({2, 104}),
              camera.pixelOf({8, 116}) - camera.pixelOf({2, 104})) == near(0, 1e-6));
  CHECK_FALSE(camera.placeOf({320, 10}));
}

}  // namespace chicane::test
