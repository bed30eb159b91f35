#pragma once

#include <span>

#include <glm/vec2.hpp>

#include "core/assets/image.h"
#include "core/render/raster/shading.h"

// Work on a row of pixels, in the widest vectors that the processor has. Every width gives the same pixels.

namespace chicane {

void fillPixels(Colour* pixels, int count, Colour colour);
/// As `over` does for each pixel.
void veilPixels(Colour* pixels, int count, Colour colour, std::uint32_t opacity = 256);
/// As `Shading::lay` does for each pixel.
void layPixels(Colour* pixels, const Colour* source, int count, const Shading& shading);

struct PixelSpan {
  int y;
  int from;
  int to;
};

/// Where each pixel reads a picture whose sides are powers of two. Places are shares of its sides in 32 bits, so that
/// it repeats by overflowing.
struct TexelMap {
  const Image* source;
  /// Nothing shows through it.
  bool opaque;
  /// Under pixel 0, 0.
  glm::uvec2 origin;
  glm::uvec2 across;
  glm::uvec2 down;
};

void layTexels(Image& image, std::span<const PixelSpan> spans, const TexelMap& map, const Shading& shading);

}  // namespace chicane
