#pragma once

#include <vector>

#include "core/assets/image.h"

namespace chicane {

/// An image made ready for quads: its sides are powers of two, so that it wraps by masking, and each level is half
/// the size of the one before, so that far quads do not sparkle.
struct Texture {
  explicit Texture(const Image& image);

  std::vector<Image> levels;
  bool opaque = true;
};

}  // namespace chicane
