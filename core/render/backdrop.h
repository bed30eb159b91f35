#pragma once

#include <functional>

#include "core/assets/assets.h"
#include "core/render/theme_blend.h"

namespace chicane {

/// Layers are drawn pixel for pixel on a screen this high.
inline constexpr double backdropHeight = 360;

/// How far a layer with this rate and width has moved left and down, in its own pixels.
using LayerShift = std::function<Vec2(double rate, int width)>;

/// Fills the rows above `endRow` with sky, and stands the layers on the row `horizon`. With no `shift` there are no
/// layers.
void drawBackdrop(Image& image, Assets& assets, const ThemeBlend& themes, double horizon, int endRow,
                  const LayerShift& shift);

}  // namespace chicane
