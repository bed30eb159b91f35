#include "core/io/export/maps/tiling.h"

#include <map>
#include <numeric>
#include <unordered_map>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/track/mesh/road_style.h"

namespace chicane {
namespace {

/// The squares that hold any road in one row of tiles, by column.
std::map<int, std::string> squaresOf(std::span<const std::vector<int>> rows, int side) {
  std::map<int, std::string> squares;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::vector<int>& runs = rows[y];
    int column = 0;
    for (std::size_t i = 0; i < runs.size(); column += runs[i + 1], i += 2) {
      for (int x = column; runs[i] != 0 && x < column + runs[i + 1]; ++x) {
        std::string& square = squares.try_emplace(x / side, side * side, '\0').first->second;
        square[y * side + x % side] = static_cast<char>(runs[i]);
      }
    }
  }
  return squares;
}

int columnsForTiles(std::size_t count) { return ceilToInt(std::sqrt(static_cast<double>(count))); }

void checkSheetFits(const Tiling& tiling) {
  if (columnsForTiles(tiling.tiles.size()) * tiling.side > limits::imageSide)
    refuse("The tile set would be more than {} pixels wide. Use smaller tiles or larger cells."_tr(limits::imageSide));
}

void paintPatterns(Tiling& tiling, const Theme& theme) {
  const std::array paints{Paint::groundA, Paint::shoulderA, Paint::roadA, Paint::wall};
  const int side = tiling.side;
  tiling.makeSheet();
  for (int tile = 0; tile < std::ssize(tiling.tiles); ++tile) {
    const GridPlace corner = tiling.cornerInSheet(tile);
    for (int i = 0; i < side * side; ++i) {
      const auto cell = static_cast<std::uint8_t>(tiling.tiles[tile].cells[i]);
      const int gate = gateCodeOf(cell);
      tiling.sheet.at(corner.x + i % side, corner.y + i / side) =
          gate == 0 ? colourOf(paints[static_cast<int>(terrainKindOf(cell))], theme)
                    : rgb(gate == 1 ? 0xFFFFFF : 0xF4C820);
    }
  }
}

}  // namespace

Tiling Tiling::of(const ExportJob& job, const TerrainFrame& frame) {
  constexpr double mostTiles = 16e6;
  const int tileSide = job.options.tileCells;
  const GridPlace count = (GridPlace(frame.width, frame.height) + tileSide - 1) / tileSide;
  const double all = static_cast<double>(count.x) * count.y;
  if (all > mostTiles) {
    refuse(
        "The map would be {}×{} tiles, and the limit is {:.0f} million. A cell size of {} m would fit, and so would larger tiles."_tr(
            count.x, count.y, mostTiles / 1e6, decimal(fittingCell(frame.cell, all / mostTiles))));
  }
  return {tileSide, count, {}, std::vector<int>(static_cast<std::size_t>(all))};
}

void Tiling::makeSheet() {
  checkSheetFits(*this);
  const int columns = columnsForTiles(tiles.size());
  sheet = Image(columns * side, (static_cast<int>(tiles.size()) + columns - 1) / columns * side);
}

Tiling patternTiling(ExportJob& job, GameTerrain terrain) {
  const TerrainFrame& frame = terrain.frame;
  Tiling tiling = Tiling::of(job, frame);
  const int side = tiling.side;
  std::iota(terrain.values.begin(), terrain.values.end(), 0);
  const std::vector<std::vector<int>> rows = terrainRuns(job, terrain);
  tiling.tiles.push_back({std::string(static_cast<std::size_t>(side) * side, '\0')});
  std::unordered_map<std::string, int> numbers{{tiling.tiles.front().cells, 0}};
  for (int top = 0; top < frame.height; top += side) {
    job.stopIfCancelled();
    for (const auto& [column, cells] :
         squaresOf(std::span(rows).subspan(top, std::min(side, frame.height - top)), side)) {
      const auto [entry, isNew] = numbers.try_emplace(cells, static_cast<int>(numbers.size()));
      if (isNew) tiling.tiles.push_back({cells});
      tiling.map[top / side * tiling.size.x + column] = entry->second;
    }
    checkSheetFits(tiling);
  }
  paintPatterns(tiling, job.track.themeAt(0));
  return tiling;
}

}  // namespace chicane
