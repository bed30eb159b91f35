#pragma once

#include <array>

#include "core/assets/texture.h"
#include "core/base/maths.h"
#include "core/render/raster/shading.h"

namespace chicane {

struct Material {
  /// Null: plain `colour`.
  const Texture* texture = nullptr;
  Colour colour;
  Shading shading;
};

/// Texture coordinates run from 0 to 1 and repeat, and are linear on the screen. Triangles that share an edge leave
/// no crack.
void fillTriangle(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Material& material);

}  // namespace chicane
