#pragma once

#include <algorithm>

#include "core/render/wash.h"

// Work on a row of pixels, in the widest vectors that the processor has. Every width gives the same pixels.

namespace chicane {

void fillPixels(Colour* pixels, int count, Colour colour);
/// As `over` does for each pixel.
void veilPixels(Colour* pixels, int count, Colour colour, std::uint32_t opacity = 256);
/// As `Wash::lay` does for each pixel.
void layPixels(Colour* pixels, const Colour* source, int count, const Wash& wash);

/// Room for a piece of a row. It is not cleared, which would cost more than a short span does.
union RowPiece {
  static constexpr int size = 512;
  RowPiece() {}
  Colour colours[size];
};

/// Lays the colours that `next()` gives.
template <class Next>
void layEach(Colour* pixels, int count, const Wash& wash, Next next) {
  RowPiece piece;
  for (; count > 0; count -= RowPiece::size, pixels += RowPiece::size) {
    const int size = std::min(count, RowPiece::size);
    for (int i = 0; i < size; ++i) piece.colours[i] = next();
    layPixels(pixels, piece.colours, size, wash);
  }
}

}  // namespace chicane
