#include "core/track/ribbon.h"

#include "core/track/ground/terrain.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("a ribbon covers the very cells that its strips cover one by one", "[track]") {
  const Course hairpins = pointsCourse({{.x = 0, .y = 0, .radius = 0},
                                        {.x = 3, .y = 90, .radius = 2},
                                        {.x = 9, .y = 10, .radius = 5, .width = 30},
                                        {.x = 70, .y = 60, .radius = 9}});
  int painted = 0;
  for (const Course& course : {hairpins, figureEight(), road03(), randomCircuit(1), randomCircuit(2), randomTable(3)}) {
    const Track track(course);
    for (const double cell : {0.5, 4.0}) {
      int different = 0;
      for (const GridPlace place : roadChunks(track, cell)) {
        ChunkCanvas whole(place, cell);
        ChunkCanvas inPieces(place, cell);
        const std::vector<Strip> strips = stripsIn(track, whole.area(), cell / 16);
        fillRibbon(whole, strips, 2, 7);
        for (const Strip& strip : strips) inPieces.fill(strip.between({-1, -2}, {1, 2}), 7);
        const auto a = whole.take();
        const auto b = inPieces.take();
        painted += a ? 1 : 0;
        different += (a && b ? *a == *b : !a && !b) ? 0 : 1;
      }
      CHECK(different == 0);
    }
  }
  CHECK(painted > 300);
}

}  // namespace chicane::test
