#include "core/track/ground/terrain.h"

#include <unordered_set>

namespace chicane {
namespace {

/// The part of the frame that an area may cover; empty if there is none.
Box partInFrame(const LaidArea& area, const TerrainFrame& frame) {
  const Box whole = frame.area();
  if (!area.bounds.touches(whole)) return {};
  return {glm::max(area.bounds.low, whole.low), glm::min(area.bounds.high, whole.high)};
}

}  // namespace

ChunkGrid terrainGrid(const Track& track, double cell, TerrainLayer layer) {
  return {cell, [&track, layer](ChunkCanvas& canvas) { paintTerrain(canvas, track, layer); }};
}

TerrainFrame terrainFrame(const Track& track, double cell) {
  if (track.line().empty()) return {.cell = cell};
  Box box = track.boundsOfRoutes().grown(track.widestReach() + 3 * cell);
  for (const LaidArea& area : track.areas()) {
    if (area.surface != SurfaceId::off) box.add(area.bounds.grown(cell));
  }
  const Vec2 low = glm::floor(box.low / cell);
  const Vec2 high = glm::ceil(box.high / cell);
  return {low.x * cell, high.y * cell, roundToInt(high.x - low.x), roundToInt(high.y - low.y), cell};
}

std::vector<GridPlace> roadChunks(const Track& track, double cell) {
  const double side = chunkSide * cell;
  std::vector<GridPlace> chunks;
  std::unordered_set<std::uint64_t> seen;
  std::pair<GridPlace, GridPlace> last{GridPlace(1), GridPlace(0)};
  const auto addAround = [&](const Station& station, double reach) {
    const Vec2 middle(station.position.x, -station.position.y);
    const std::pair range{GridPlace(glm::floor((middle - reach) / side)),
                          GridPlace(glm::floor((middle + reach) / side))};
    if (std::exchange(last, range) == range) return;
    for (int row = range.first.y; row <= range.second.y; ++row) {
      for (int column = range.first.x; column <= range.second.x; ++column) {
        if (seen.insert(keyOf({column, row})).second) chunks.emplace_back(column, row);
      }
    }
  };
  for (const Track* const route : track.routes()) {
    for (const Station& station : route->line().samples())
      addAround(station, route->reach() + route->line().sampleSpacing() + 2 * cell);
  }
  return chunks;
}

std::vector<GridPlace> paintedChunks(const Track& track, const TerrainFrame& frame) {
  std::vector<GridPlace> chunks = roadChunks(track, frame.cell);
  const double side = chunkSide * frame.cell;
  for (const LaidArea& area : track.areas()) {
    const Box part = partInFrame(area, frame);
    if (part.empty()) continue;
    for (int row = floorToInt(-part.high.y / side); row <= floorToInt(-part.low.y / side); ++row) {
      for (int column = floorToInt(part.low.x / side); column <= floorToInt(part.high.x / side); ++column)
        chunks.emplace_back(column, row);
    }
  }
  std::ranges::sort(chunks, {}, [](GridPlace place) { return std::pair(place.y, place.x); });
  chunks.erase(std::unique(chunks.begin(), chunks.end()), chunks.end());
  return chunks;
}

double cellsOfAreas(const Track& track, const TerrainFrame& frame) {
  double cells = 0;
  for (const LaidArea& area : track.areas()) {
    const Box part = partInFrame(area, frame);
    if (!part.empty()) cells += (part.size().x / frame.cell + chunkSide) * (part.size().y / frame.cell + chunkSide);
  }
  return cells;
}

double fittingCell(double cell, double excess) { return std::ceil(cell * std::sqrt(excess) * 1.02 * 4) / 4; }

Result<std::vector<std::uint8_t>> denseTerrain(const Track& track, const TerrainFrame& frame, const Progress* progress,
                                               TerrainLayer layer) {
  const double cells = static_cast<double>(frame.width) * frame.height;
  if (cells > maxDenseCells) {
    return failure(
        "the terrain would be {}×{} cells, and the limit is {:.0f} million; a cell size of {} m would fit"_tr(
            frame.width, frame.height, maxDenseCells / 1e6, fittingCell(frame.cell, cells / maxDenseCells)));
  }
  std::vector<std::uint8_t> dense(static_cast<std::size_t>(cells));
  const GridPlace origin(roundToInt(frame.west / frame.cell), roundToInt(-frame.north / frame.cell));
  for (const GridPlace place : paintedChunks(track, frame)) {
    if (isCancelled(progress)) return failure("cancelled"_tr);
    const GridPlace corner = place * chunkSide - origin;
    const GridPlace from = glm::max(corner, 0);
    const GridPlace to = glm::min(corner + chunkSide, GridPlace(frame.width, frame.height));
    if (from.x >= to.x || from.y >= to.y) continue;
    ChunkCanvas canvas(place, frame.cell);
    paintTerrain(canvas, track, layer);
    const std::unique_ptr<Chunk> chunk = canvas.take();
    for (int row = from.y; chunk && row < to.y; ++row) {
      std::copy_n(&(*chunk)[(row - corner.y) * chunkSide + from.x - corner.x], to.x - from.x,
                  &dense[static_cast<std::size_t>(row) * frame.width + from.x]);
    }
  }
  return dense;
}

}  // namespace chicane
