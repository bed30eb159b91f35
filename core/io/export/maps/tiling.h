#pragma once

#include <string>
#include <vector>

#include "core/assets/image.h"
#include "core/io/export/data/game_terrain.h"

namespace chicane {

struct Tile {
  /// Its terrain cells, row by row.
  std::string cells;
  /// The same cells' `SurfaceId`s. Empty in a tile set of plain patterns.
  std::string surfaces{};
};

/// A grid cut into squares, in which a pixel is a cell.
struct Tiling {
  int side = 1;
  /// In tiles.
  GridPlace size{0};
  std::vector<Tile> tiles{};
  /// Row by row, as indices into `tiles`.
  std::vector<int> map{};
  /// The tiles' pictures, row by row.
  Image sheet{};

  /// With no tiles yet. Refuses a map that is too large.
  static Tiling of(const ExportJob& job, const TerrainFrame& frame);
  /// Makes a blank sheet with room for the tiles.
  void makeSheet();
  int sheetColumns() const { return sheet.width / side; }
  GridPlace cornerInSheet(int tile) const { return GridPlace(tile % sheetColumns(), tile / sheetColumns()) * side; }
};

/// A tile for each pattern of terrain cells, in flat colours. The first is all off course.
Tiling patternTiling(ExportJob& job, GameTerrain terrain);
/// The ground's picture, in at most `maxTiles` of its own tiles, or in those of the designer's `tileset`.
Tiling paintedTiling(ExportJob& job, const GameTerrain& terrain);

}  // namespace chicane
