#include "core/track/ground/terrain.h"

#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

int cellAt(const Track& track, double x, double y) { return track.terrain().at(Vec2(x, y)); }

/// The gate codes that a game meets when it reads a cell every `step` metres along a line beside the centre.
std::vector<int> gatesRead(const Track& track, double first, double step, double offset) {
  std::vector<int> codes;
  int last = 0;
  for (int i = 0; first + i * step < track.line().length() - 5; ++i) {
    const int code = gateCodeOf(track.terrain().at(track.line().at(first + i * step).beside(offset)));
    if (std::exchange(last, code) != code && code != 0) codes.push_back(code);
  }
  return codes;
}

}  // namespace

TEST_CASE("cells are off course, shoulder, road or wall", "[track]") {
  Course course = straight(100);
  course.road.walls = GENERATE(false, true);
  const Track track(course);
  for (const double side : {-1, 1}) {
    CHECK(cellAt(track, side * 5.75, 50) == 2);
    CHECK(cellAt(track, side * 6.25, 50) == 1);
    CHECK(cellAt(track, side * 7.75, 50) == 1);
    CHECK(cellAt(track, side * 8.25, 50) == (course.road.walls ? 3 : 0));
    CHECK(cellAt(track, side * 9.25, 50) == 0);
  }
  CHECK(cellAt(track, 0, -0.25) == 0);
  CHECK(cellAt(track, 0, 100.25) == 0);
}

TEST_CASE("every cell is what its distance from the centre line says", "[track]") {
  Course course = GENERATE(figureEight(), oval(), randomCircuit(4), randomCircuit(9));
  course.road.walls = true;
  for (Point& point : course.route.editPoints()) point.width.reset();
  const Track track(course);
  Dice dice(2);
  int wrong = 0;
  for (int i = 0; i < 20'000; ++i) {
    const Vec2 near = track.line().at(dice.between(0, track.line().length())).beside(dice.between(-11, 11));
    const Vec2 centre = track.terrain().centreOf(track.terrain().cellOf(near));
    const double distance = track.index().nearest(centre).distance;
    if (std::min({std::abs(distance - 6), std::abs(distance - 8), std::abs(distance - 9)}) < 0.1) continue;
    const int expected = distance < 6 ? 2 : distance < 8 ? 1 : distance < 9 ? 3 : 0;
    wrong += (track.terrain().at(centre) & 3) == expected ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("where stretches overlap, road wins over shoulder and shoulder over wall", "[track]") {
  Course course = figureEight();
  course.road.walls = true;
  const Track track(course);
  // So many metres from the one diagonal, and so many from the other.
  const auto cell = [&](double first, double second) { return track.terrain().at(rotated({first, second}, pi / 4)); };
  CHECK(cell(0, 7) == 2);
  CHECK(cell(7, 0) == 2);
  CHECK(cell(0, 8.5) == 2);
  CHECK(cell(8.5, 0) == 2);
  CHECK(cell(7, 8.5) == 1);
  CHECK(cell(8.5, 7) == 1);
  CHECK(cell(8.5, 12) == 3);
}

TEST_CASE("a gate is a rectangle over road and shoulders, as deep as the top speed needs", "[track]") {
  Course course = rectangle();
  course.road.walls = true;
  // 75 / 25 + 0.75 = 3.75 m, which holds the centres of eight cells; 3.15 m holds six.
  const auto [speed, rows] = GENERATE(std::pair(60, 6), std::pair(75, 8));
  course.handling.topSpeed = speed;
  const Track track(course);
  const TerrainFrame frame = terrainFrame(track);
  const std::vector<std::uint8_t> cells = must(denseTerrain(track, frame));
  for (const int code : {1, 2}) {
    CHECK(std::ranges::count(cells, code << 2 | 2) == rows * 24);
    CHECK(std::ranges::count(cells, code << 2 | 1) == rows * 8);
    CHECK(std::ranges::count(cells, code << 2 | 3) + std::ranges::count(cells, code << 2) == 0);
  }
  CHECK(cellAt(track, 0, 151.25) == (1 << 2 | 2));
  CHECK(cellAt(track, 207, 148.75) == (2 << 2 | 1));
}

TEST_CASE("gates at a road's ends are moved inward", "[track]") {
  const Track open(straight(100));
  for (const double y : {0.25, 2.75, 97.25, 99.75}) CHECK(gateCodeOf(cellAt(open, 0, y)) == 1);
  for (const double y : {3.25, 96.75}) CHECK(gateCodeOf(cellAt(open, 0, y)) == 0);
  const Track gap(road03());
  CHECK(gateCodeOf(cellAt(gap, 0, 2.75)) == 1);
  CHECK(gateCodeOf(gap.terrain().at(gap.line().at(629).position)) == 0);
}

TEST_CASE("a game that reads one cell a frame cannot jump a gate", "[track]") {
  Course course = randomCircuit(GENERATE(1, 2, 3));
  course.handling.topSpeed = GENERATE(20, 60, 150);
  const Track track(course);
  const double step = course.handling.topSpeed / 25;
  for (int phase = 0; phase < 10; ++phase)
    CHECK(gatesRead(track, 10 + step * phase / 10, step, 0) == std::vector{2, 3, 4});
}

TEST_CASE("checkpoint 62 has the highest code", "[track]") {
  std::vector<Row> rows(63, {.count = 10, .tag = Tag::checkpoint});
  rows[0].tag = Tag::none;
  CHECK(cellAt(Track(tableCourse(rows, false)), 0, 62 * 20) == 254);
}

TEST_CASE("a lap that misses its start by centimetres has no crack", "[track]") {
  Course course = oval();
  course.route.start = {.x = 0.25, .y = 0.28};
  course.route.editRows()[3].curve *= 0.9994;
  const Track track(course);
  REQUIRE(track.line().loops());
  REQUIRE(track.line().samples().back().position.y < 0.25);
  CHECK(terrainKindOf(cellAt(track, 0.25, 0.25)) == TerrainKind::road);
}

TEST_CASE("the dense terrain is the same cells, north up, within a border", "[track]") {
  const Track track(randomCircuit(6));
  const TerrainFrame frame = terrainFrame(track);
  const std::vector<std::uint8_t> cells = must(denseTerrain(track, frame));
  int different = 0;
  int onBorder = 0;
  for (int row = 0; row < frame.height; row += row % 7 == 0 ? 6 : 1) {
    for (int column = 0; column < frame.width; ++column) {
      const int cell = cells[row * frame.width + column];
      different += cell == cellAt(track, frame.west + (column + 0.5) / 2, frame.north - (row + 0.5) / 2) ? 0 : 1;
      onBorder += row == 0 || column == 0 || column == frame.width - 1 ? cell : 0;
    }
  }
  CHECK(different == 0);
  CHECK(onBorder == 0);
}

TEST_CASE("memory follows the road's area, not the bounding box", "[track]") {
  const Track track(pointsCourse({{}, {.x = 15'000, .y = 15'000}}, false));
  std::size_t bytes = 0;
  for (const GridPlace place : roadChunks(track, terrainCell))
    bytes += track.terrain().chunk(place) != nullptr ? sizeof(Chunk) : 0;
  const double roadCells = track.line().length() * 16 / square(terrainCell);
  CHECK(bytes > roadCells);
  CHECK(bytes < 5 * roadCells);
  CHECK(track.terrain().chunk({100, 100}) == nullptr);

  CHECK(mentions(errorOf(denseTerrain(track, terrainFrame(track))), "a cell size of 1 m would fit"));
}

}  // namespace chicane::test
