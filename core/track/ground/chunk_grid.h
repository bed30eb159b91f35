#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>

#include "core/base/maths.h"
#include "core/base/raster.h"

namespace chicane {

inline constexpr int chunkShift = 6;
inline constexpr int chunkSide = 1 << chunkShift;

/// Rows of cells, north first.
using Chunk = std::array<std::uint8_t, chunkSide * chunkSide>;

/// A cell's or a chunk's number: columns grow eastward and rows southward from the origin.
using GridPlace = glm::ivec2;

/// One chunk while it is being painted.
class ChunkCanvas {
 public:
  ChunkCanvas(GridPlace place, double cell) : first_(place * chunkSide), cell_(cell) {}

  /// In metres.
  Box area() const;
  double cell() const { return cell_; }
  GridPlace firstCell() const { return first_; }

  /// Calls `span(first, end)` for each row of cells whose centres lie inside a convex shape, given in metres.
  template <class Span>
  void cover(std::array<Vec2, 4> shape, const Span& span) {
    Box bounds;
    for (Vec2& corner : shape) bounds.add(corner = Vec2(corner.x, -corner.y) / cell_ - Vec2(first_));
    if (!bounds.touches({Vec2(0), Vec2(chunkSide)})) return;
    fillConvex(shape, chunkSide, chunkSide, [&](int row, int from, int to) {
      std::uint8_t* const line = cells().data() + row * chunkSide;
      span(line + from, line + to);
    });
  }
  void fill(const std::array<Vec2, 4>& shape, std::uint8_t value);

  /// All 0 at first.
  Chunk& cells();
  /// Null if nothing was painted.
  std::unique_ptr<Chunk> take() { return std::move(chunk_); }

 private:
  GridPlace first_;
  double cell_;
  std::unique_ptr<Chunk> chunk_;
};

/// An endless plane of bytes, painted a chunk at a time when it is first read, so that an edit costs only what is
/// looked at and memory follows the road's area.
class ChunkGrid {
 public:
  using Painter = std::function<void(ChunkCanvas&)>;

  ChunkGrid(double cell, Painter painter) : cell_(cell), painter_(std::move(painter)) {}

  double cell() const { return cell_; }
  GridPlace cellOf(Vec2 place) const { return {floorToInt(place.x / cell_), floorToInt(-place.y / cell_)}; }
  Vec2 centreOf(GridPlace place) const { return Vec2(place.x + 0.5, -place.y - 0.5) * cell_; }

  std::uint8_t at(GridPlace place);
  std::uint8_t at(Vec2 place) { return at(cellOf(place)); }

  /// Null where all is 0. Valid until `trim` or `at` is called.
  const Chunk* chunk(GridPlace place);
  /// Forgets every chunk if there are too many to keep.
  void trim();

 private:
  double cell_;
  Painter painter_;
  std::unordered_map<std::uint64_t, std::unique_ptr<Chunk>> chunks_;
};

/// One number for a place, to key a map with.
inline std::uint64_t keyOf(GridPlace place) {
  return std::uint64_t{static_cast<std::uint32_t>(place.x)} << 32U | static_cast<std::uint32_t>(place.y);
}

}  // namespace chicane
