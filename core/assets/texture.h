#pragma once

#include <vector>

#include "core/assets/image.h"
#include "core/base/maths.h"

namespace chicane {

/// An image made ready for quads: its sides are powers of two, so that it wraps by masking, and each level is half
/// the size of the one before, so that far quads do not sparkle.
struct Texture {
  explicit Texture(const Image& image);

  std::vector<Image> levels;
  bool opaque = true;
};

/// The pixel of one of a texture's levels at a place, where the image repeats each whole number.
inline Colour texelAt(const Image& level, Vec2 uv) {
  return level.at(floorToInt(uv.x * level.width) & (level.width - 1),
                  floorToInt(uv.y * level.height) & (level.height - 1));
}

}  // namespace chicane
