#pragma once

#include "core/assets/texture.h"
#include "core/course/surfaces.h"
#include "core/render/raster/spans.h"

namespace chicane::pseudo3d {

// Translucent pictures that repeat. Each is laid over a plain colour, so it suits any theme.

struct Pattern {
  const Texture* texture = nullptr;
  /// Of one repeat: metres across the road, and along it.
  Vec2 size{4};
  /// A whole number of repeats fills the width of a patch.
  bool fitted = false;
  /// Metres a second, along the road.
  double flow = 0;
};

/// With no texture if the surface is plain.
Pattern patternOf(SurfaceId id, SurfaceEffect effect);
const Texture& wavePattern();
/// A grey range of wooded hills, with nothing above it. It repeats sideways only.
const Texture& ridgePattern();
const Texture& rockPattern();

/// Where pixels read a texture, counted in repeats.
struct TexturePlane {
  /// At the top left corner of the image.
  Vec2 origin{0};
  Vec2 perColumn{0};
  Vec2 perRow{0};
};

/// `blur` is how much of one repeat a pixel covers.
TexelMap texelMapOf(const Texture& texture, const TexturePlane& plane, double blur);

}  // namespace chicane::pseudo3d
