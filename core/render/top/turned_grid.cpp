#include "core/render/top/turned_grid.h"

#include <optional>

#include "core/render/raster/spans.h"

namespace chicane {
namespace {

/// Cells in fixed point.
using Fixed = std::int64_t;
constexpr int cellBits = 20;
constexpr int chunkBits = cellBits + chunkShift;
constexpr Fixed chunkMask = (Fixed{1} << chunkBits) - 1;

Fixed toFixed(double cells) { return std::llround(cells * (1 << cellBits)); }

/// How many steps, from 1, stay within the chunk. Multiplies, since dividing would cost more than the pixels.
struct Stride {
  explicit Stride(Fixed size)
      : step(size), inverse(size == 0 ? 1e9 : (1 - 1e-12) / static_cast<double>(std::abs(size))) {}
  Fixed stepsInChunk(Fixed at) const {
    const Fixed room = step >= 0 ? chunkMask - (at & chunkMask) : at & chunkMask;
    return static_cast<Fixed>(static_cast<double>(room) * inverse) + 1;
  }
  Fixed step;
  double inverse;
};

/// A place or a step in a chunk, so that one addition moves both ways. The top bits of the low half are the column,
/// and those of the high half the row.
using PackedPlace = std::uint64_t;

PackedPlace inChunk(Fixed u, Fixed v) {
  return (static_cast<PackedPlace>(v) << (64 - chunkBits)) + (static_cast<PackedPlace>(u) << (32 - chunkBits));
}

/// The multiplication copies the column's bits to just below the row's.
std::size_t cellIndexOf(PackedPlace place) {
  constexpr PackedPlace columnBits = PackedPlace{chunkSide - 1} << (32 - chunkShift);
  constexpr PackedPlace spread = 1 + (PackedPlace{1} << (32 - chunkShift));
  return (place & (columnBits << 32U | columnBits)) * spread >> (64 - 2 * chunkShift);
}

void readChunk(Colour* pixels, Fixed count, const Chunk& cells, PackedPlace place, PackedPlace step,
               const Palette& palette) {
  const auto read = [&](Fixed i) {
    pixels[i] = palette[cells[cellIndexOf(place)]];
    place += step;
  };
  Fixed i = 0;
  for (; i + 4 <= count; i += 4) {
    for (int lane = 0; lane < 4; ++lane) read(i + lane);
  }
  for (; i < count; ++i) read(i);
}

}  // namespace

Box TopDownCamera::areaOf(const Image& image) const {
  Box area;
  for (const int x : {0, image.width}) {
    for (const int y : {0, image.height}) area.add(placeOf(Vec2(x, y)));
  }
  return area;
}

void drawTurnedGrid(Image& image, ChunkGrid& grid, const TopDownCamera& camera, const Palette& palette) {
  grid.trim();
  const Box area = camera.areaOf(image).grown(2 * grid.cell());
  const GridPlace first = grid.cellOf({area.low.x, area.high.y}) >> chunkShift;
  const GridPlace count = (grid.cellOf({area.high.x, area.low.y}) >> chunkShift) - first + 1;
  std::vector<std::optional<const Chunk*>> chunks(static_cast<std::size_t>(count.x) * count.y);

  const auto inCells = [&](Vec2 metres) { return Vec2(metres.x, -metres.y) / grid.cell(); };
  const Vec2 corner = inCells(camera.placeOf(Vec2(0.5))) - Vec2(first * chunkSide);
  const Vec2 across = inCells(rightOf(camera.forward()) / camera.pixelsPerMetre());
  const Vec2 down = inCells(-camera.forward() / camera.pixelsPerMetre());
  const Stride du(toFixed(across.x));
  const Stride dv(toFixed(across.y));
  Fixed rowU = toFixed(corner.x);
  Fixed rowV = toFixed(corner.y);
  const Fixed downU = toFixed(down.x);
  const Fixed downV = toFixed(down.y);

  for (int y = 0; y < image.height; ++y, rowU += downU, rowV += downV) {
    Colour* pixel = image.row(y);
    Fixed u = rowU;
    Fixed v = rowV;
    // A row is cut where it changes chunk, so that the inner loop reads one small array, or none.
    for (Fixed left = image.width; left > 0;) {
      const Fixed run = std::min({left, du.stepsInChunk(u), dv.stepsInChunk(v)});
      const GridPlace place(u >> chunkBits, v >> chunkBits);
      std::optional<const Chunk*>& chunk = chunks[place.y * count.x + place.x];
      if (!chunk) chunk = grid.chunk(first + place);
      if (*chunk == nullptr) {
        fillPixels(pixel, static_cast<int>(run), palette[0]);
      } else {
        readChunk(pixel, run, **chunk, inChunk(u & chunkMask, v & chunkMask), inChunk(du.step, dv.step), palette);
      }
      pixel += run;
      left -= run;
      u += du.step * run;
      v += dv.step * run;
    }
  }
}

}  // namespace chicane
