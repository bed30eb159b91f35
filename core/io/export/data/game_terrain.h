#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/io/export/job.h"
#include "core/track/ground/terrain.h"

namespace chicane {

/// The terrain's grid as the options `cell`, `bounds` and `cell_values` ask for it, or else the course's frame.
struct GameTerrain {
  TerrainFrame frame;
  /// The game's value for each of Chicane's.
  std::array<std::uint8_t, 256> values{};
  /// In cells east and south of the frame's outer corner.
  Vec2 start{0};
  /// In 1024ths of a turn, clockwise from north.
  int startAngle = 0;

  Vec2 inCells(Vec2 place) const { return Vec2(place.x - frame.west, frame.north - place.y) / frame.cell; }
};

/// Notes the grid and the start pose, and whether the bounds cut off road.
GameTerrain gameTerrain(ExportJob& job);

/// Each row of cells from the north, as value, count, value, count. Its cost follows the road's area.
std::vector<std::vector<int>> terrainRuns(const ExportJob& job, const GameTerrain& terrain);

}  // namespace chicane
