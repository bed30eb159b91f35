#include "core/track/ribbon.h"

#include <bit>
#include <cstring>

namespace chicane {
namespace {

/// Sets from `Piece` to 4 × `Piece` bytes with four stores that overlap, and so with no branch.
template <int Piece>
void setInPieces(std::uint8_t* first, int count, std::uint8_t value) {
  for (int i = 0; i < 4; ++i) std::memset(first + std::min(i * Piece, count - Piece), value, Piece);
}

/// A bit for each cell of a chunk. An edge flips the cells east of it, so a closed outline leaves its inside set.
class OutlineBits {
  static_assert(chunkSide == 64);

 public:
  explicit OutlineBits(ChunkCanvas& canvas) : canvas_(canvas), scale_(Vec2(1, -1) / canvas.cell()) {}

  struct Corner {
    Vec2 cell;
    int row;
  };
  Corner cornerAt(Vec2 place) const {
    const Vec2 cell = place * scale_ - Vec2(canvas_.firstCell());
    return {cell, firstPixel(cell.y, chunkSide)};
  }

  void addEdge(const Corner& a, const Corner& b) {
    if (a.row == b.row) return;
    const Corner& top = a.row < b.row ? a : b;
    const Corner& bottom = a.row < b.row ? b : a;
    const RasterEdge edge(top.cell, bottom.cell, top.row);
    for (int row = top.row; row < bottom.row; ++row) {
      const std::int64_t column = edge.columnAt(row);
      rows_[row] ^= (std::uint64_t{0} - (column < chunkSide ? 1 : 0)) << (std::max<std::int64_t>(column, 0) & 63);
    }
  }

  /// Leaves no bit set.
  void paint(std::uint8_t value) {
    std::uint8_t* cells = nullptr;
    for (int row = 0; row < chunkSide; ++row) {
      for (std::uint64_t& bits = rows_[row]; bits != 0;) {
        if (cells == nullptr) cells = canvas_.cells().data();
        const int from = std::countr_zero(bits);
        // Adding the lowest bit carries through its run.
        const std::uint64_t carried = bits + (std::uint64_t{1} << from);
        const int count = std::countr_zero(carried) - from;
        bits &= carried;
        std::uint8_t* const first = cells + row * chunkSide + from;
        if (count >= 16) {
          setInPieces<16>(first, count, value);
        } else if (count >= 4) {
          setInPieces<4>(first, count, value);
        } else {
          setInPieces<1>(first, count, value);
        }
      }
    }
  }

 private:
  ChunkCanvas& canvas_;
  Vec2 scale_;
  std::array<std::uint64_t, chunkSide> rows_{};
};

/// Where the strips from `first` on could begin to overlap: at a break, where the road has turned 60°, or where it
/// bends so tightly that an edge runs backwards.
std::size_t endOfPlainRun(std::span<const Strip> strips, std::size_t first, double margin) {
  const Vec2 forward = strips[first].from->forward;
  std::size_t end = first;
  for (; end < strips.size() && (end == first || strips[end].from == strips[end - 1].to); ++end) {
    const Station& from = *strips[end].from;
    const Station& to = *strips[end].to;
    const double swing = (std::max(from.width, to.width) / 2 + margin) * std::abs(cross(from.forward, to.forward));
    if (glm::dot(to.forward, forward) < 0.5 || 1.2 * swing >= glm::dot(to.position - from.position, from.forward))
      break;
  }
  return end;
}

}  // namespace

void fillRibbon(ChunkCanvas& canvas, std::span<const Strip> strips, double margin, std::uint8_t value) {
  OutlineBits outline(canvas);
  const auto edgesOf = [&](const Station& station) {
    const double half = station.width / 2 + margin;
    return std::pair(outline.cornerAt(station.beside(-half)), outline.cornerAt(station.beside(half)));
  };
  for (std::size_t i = 0; i < strips.size();) {
    const std::size_t end = endOfPlainRun(strips, i, margin);
    if (end == i) {
      canvas.fill(strips[i++].between({-1, -margin}, {1, margin}), value);
      continue;
    }
    auto near = edgesOf(*strips[i].from);
    outline.addEdge(near.first, near.second);
    for (; i < end; ++i) {
      const auto far = edgesOf(*strips[i].to);
      outline.addEdge(near.first, far.first);
      outline.addEdge(near.second, far.second);
      near = far;
    }
    outline.addEdge(near.first, near.second);
    outline.paint(value);
  }
}

}  // namespace chicane
