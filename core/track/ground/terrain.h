#pragma once

#include <cstdint>
#include <vector>

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/track/ground/terrain_paint.h"

namespace chicane {

/// A terrain cell's low two bits.
enum class TerrainKind : std::uint8_t { off, shoulder, road, wall };

constexpr TerrainKind terrainKindOf(std::uint8_t cell) { return static_cast<TerrainKind>(cell & 3U); }
/// 0 for no gate, 1 for the start or the finish, n + 1 for checkpoint n.
constexpr int gateCodeOf(std::uint8_t cell) { return cell >> 2U; }
constexpr bool isDrivable(TerrainKind surface) {
  return surface == TerrainKind::shoulder || surface == TerrainKind::road;
}

/// The terrain, or the surface grid, at any cell size. The track must outlive it.
ChunkGrid terrainGrid(const Track& track, double cell, TerrainLayer layer = TerrainLayer::kinds);

/// A rectangle of cells. Its outer corner lies on a multiple of the cell size.
struct TerrainFrame {
  double west = 0;
  double north = 0;
  int width = 0;
  int height = 0;
  double cell = terrainCell;

  /// In metres.
  Box area() const { return {{west, north - height * cell}, {west + width * cell, north}}; }
};

/// Holds all of the road and the areas, with a border of cells that are off course.
TerrainFrame terrainFrame(const Track& track, double cell = terrainCell);

/// Every chunk that may hold road.
std::vector<GridPlace> roadChunks(const Track& track, double cell);

/// Those, and every chunk in the frame that may hold an area, row by row from the north.
std::vector<GridPlace> paintedChunks(const Track& track, const TerrainFrame& frame);
/// About how many cells the areas add to those chunks.
double cellsOfAreas(const Track& track, const TerrainFrame& frame);

/// A round cell size for a grid that has `excess` times too many cells of this size.
double fittingCell(double cell, double excess);

inline constexpr double maxDenseCells = 256e6;

/// The frame's cells, row by row from the north. Refuses a frame past the limit, naming a cell size that would fit.
Result<std::vector<std::uint8_t>> denseTerrain(const Track& track, const TerrainFrame& frame,
                                               const Progress* progress = nullptr,
                                               TerrainLayer layer = TerrainLayer::kinds);

}  // namespace chicane
