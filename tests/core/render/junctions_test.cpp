#include "core/course/item_kinds.h"
#include "core/track/scenery.h"
#include "tests/core/render/pictures.h"
#include "tests/support/branches.h"

namespace chicane::test {

TEST_CASE("no wall or tree lies across a mouth", "[render]") {
  for (Course course : soundBranchedCourses(20)) {
    course.road.walls = true;
    course.scenery.edit().push_back({.offset = 1.5, .spacing = 3});
    assignIds(course);
    const Track track(course);
    const std::vector<Placement> trees = sceneryOfRule(track, course.scenery[0]);
    for (const Track* const route : track.routes()) {
      for (const Placement& tree : trees) {
        const Projection beside = route->index().nearest(tree.position);
        if (beside.distance < route->line().at(beside.s).width / 2) FAIL("A tree stands on the road");
      }
      int notRoad = 0;
      for (const Station& station : route->line().samples()) {
        const Vec2 inner = station.beside(station.width / 4);
        for (const Track* const other : track.routes()) {
          const Projection beside = other->index().nearest(inner, other->reach());
          if (beside.distance == infinity) continue;
          const Station there = other->line().at(beside.s);
          if (isBridge(station, there)) continue;
          notRoad += other->surfaceAt(there, there.offsetOf(inner)) == SurfaceId::wall ? 1 : 0;
        }
      }
      CHECK(notRoad == 0);
    }
  }
}

TEST_CASE("the Road view does not jump where a branch leaves or joins", "[render]") {
  const Track track(inClearAir(straightWithBypass()));
  const Track& branch = *track.branches()[0].track;
  const auto pictureAt = [&](const Track& route, double s) {
    return pictureOf(renderRoad, track, bareShotAt(route, s));
  };
  // A stripe's edge may pass to the next row of pixels.
  constexpr int threeRows = 3 * 320;
  constexpr double hair = 0.001;
  CHECK(pixelsChanged(pictureAt(track, 300 - hair), pictureAt(branch, hair)) < threeRows);
  CHECK(pixelsChanged(pictureAt(branch, branch.line().length() - hair), pictureAt(track, 700 + hair)) < threeRows);

  const Track without(inClearAir(straight(1000)));
  CHECK(pixelsChanged(pictureAt(track, 310), pictureOf(renderRoad, without, bareShotAt(without, 310))) > threeRows);
}

}  // namespace chicane::test
