#include "core/track/terrain.h"

#include <unordered_set>

#include "core/track/ribbon.h"

namespace chicane {
namespace {

void paintTerrain(ChunkCanvas& canvas, const Track& track) {
  const Road& road = track.course().road;
  const std::vector<Strip> strips = stripsIn(track, canvas.area(), canvas.cell() / 16);
  if (strips.empty()) return;
  // Painted from the outside in, so that road wins over shoulder and shoulder over wall.
  const auto paint = [&](TerrainKind surface, double margin) {
    fillRibbon(canvas, strips, margin, static_cast<std::uint8_t>(surface));
  };
  if (road.walls) paint(TerrainKind::wall, road.shoulder + std::max(wallThickness, 2 * canvas.cell()));
  if (road.walls || road.shoulder > 0) paint(TerrainKind::shoulder, road.shoulder);
  paint(TerrainKind::road, 0);

  const Box area = canvas.area();
  for (Gate gate : track.gates()) {
    // In a coarser grid a gate still has to be more than a cell's diagonal deep.
    gate.depth += 1.5 * std::max(0.0, canvas.cell() - terrainCell);
    if (!area.grown(gate.halfWidth + gate.depth).contains(gate.centre.position)) continue;
    canvas.cover(gate.outline(), [&](std::uint8_t* cell, const std::uint8_t* end) {
      for (; cell != end; ++cell) {
        if (isDrivable(terrainKindOf(*cell)) && gateCodeOf(*cell) == 0) *cell |= (gate.number + 1) << 2;
      }
    });
  }
}

}  // namespace

ChunkGrid terrainGrid(const Track& track, double cell) {
  return {cell, [&track](ChunkCanvas& canvas) { paintTerrain(canvas, track); }};
}

TerrainFrame terrainFrame(const Track& track, double cell) {
  if (track.line().empty()) return {.cell = cell};
  const Box box = track.index().bounds().grown(track.reach() + 3 * cell);
  const Vec2 low = glm::floor(box.low / cell);
  const Vec2 high = glm::ceil(box.high / cell);
  return {low.x * cell, high.y * cell, roundToInt(high.x - low.x), roundToInt(high.y - low.y), cell};
}

std::vector<GridPlace> roadChunks(const Track& track, double cell) {
  const double reach = track.reach() + track.line().sampleSpacing() + 2 * cell;
  const double side = chunkSide * cell;
  std::vector<GridPlace> chunks;
  std::unordered_set<std::uint64_t> seen;
  std::pair<GridPlace, GridPlace> last{GridPlace(1), GridPlace(0)};
  for (const Station& station : track.line().samples()) {
    const Vec2 middle(station.position.x, -station.position.y);
    const std::pair range{GridPlace(glm::floor((middle - reach) / side)),
                          GridPlace(glm::floor((middle + reach) / side))};
    if (std::exchange(last, range) == range) continue;
    for (int row = range.first.y; row <= range.second.y; ++row) {
      for (int column = range.first.x; column <= range.second.x; ++column) {
        if (seen.insert(keyOf({column, row})).second) chunks.emplace_back(column, row);
      }
    }
  }
  return chunks;
}

double fittingCell(double cell, double excess) { return std::ceil(cell * std::sqrt(excess) * 1.02 * 4) / 4; }

Result<std::vector<std::uint8_t>> denseTerrain(const Track& track, const TerrainFrame& frame,
                                               const Progress* progress) {
  const double cells = static_cast<double>(frame.width) * frame.height;
  if (cells > maxDenseCells) {
    return failure(
        "the terrain would be {}×{} cells, and the limit is {:.0f} million; a cell size of {} m would fit"_tr(
            frame.width, frame.height, maxDenseCells / 1e6, fittingCell(frame.cell, cells / maxDenseCells)));
  }
  std::vector<std::uint8_t> dense(static_cast<std::size_t>(cells));
  const GridPlace origin(roundToInt(frame.west / frame.cell), roundToInt(-frame.north / frame.cell));
  for (const GridPlace place : roadChunks(track, frame.cell)) {
    if (isCancelled(progress)) return failure("cancelled"_tr);
    const GridPlace corner = place * chunkSide - origin;
    const GridPlace from = glm::max(corner, 0);
    const GridPlace to = glm::min(corner + chunkSide, GridPlace(frame.width, frame.height));
    if (from.x >= to.x || from.y >= to.y) continue;
    ChunkCanvas canvas(place, frame.cell);
    paintTerrain(canvas, track);
    const std::unique_ptr<Chunk> chunk = canvas.take();
    for (int row = from.y; chunk && row < to.y; ++row) {
      std::copy_n(&(*chunk)[(row - corner.y) * chunkSide + from.x - corner.x], to.x - from.x,
                  &dense[static_cast<std::size_t>(row) * frame.width + from.x]);
    }
  }
  return dense;
}

}  // namespace chicane
