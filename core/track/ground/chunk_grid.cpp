#include "core/track/ground/chunk_grid.h"

#include <cstring>

namespace chicane {

Box ChunkCanvas::area() const {
  const Vec2 northWest = Vec2(first_.x, -first_.y) * cell_;
  return Box::between(northWest, northWest + Vec2(chunkSide, -chunkSide) * cell_);
}

Chunk& ChunkCanvas::cells() {
  if (!chunk_) chunk_ = std::make_unique<Chunk>();
  return *chunk_;
}

void ChunkCanvas::fill(const std::array<Vec2, 4>& shape, std::uint8_t value) {
  cover(shape, [value](std::uint8_t* first, const std::uint8_t* end) { std::memset(first, value, end - first); });
}

const Chunk* ChunkGrid::chunk(GridPlace place) {
  const auto [entry, isNew] = chunks_.try_emplace(keyOf(place));
  if (isNew) {
    ChunkCanvas canvas(place, cell_);
    painter_(canvas);
    entry->second = canvas.take();
  }
  return entry->second.get();
}

std::uint8_t ChunkGrid::at(GridPlace place) {
  trim();
  const Chunk* const cells = chunk(place >> chunkShift);
  const GridPlace inside = place & (chunkSide - 1);
  return cells != nullptr ? (*cells)[inside.y * chunkSide + inside.x] : 0;
}

void ChunkGrid::trim() {
  constexpr std::size_t mostChunks = 8192;
  if (chunks_.size() > mostChunks) chunks_.clear();
}

}  // namespace chicane
