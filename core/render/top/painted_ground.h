#pragma once

#include "core/assets/assets.h"
#include "core/render/theme_blend.h"
#include "core/render/top/turned_grid.h"

namespace chicane {

/// Fills the image with the track's ground paint, in which a tunnel's roof is faint round the car.
void drawPaintedGround(Image& image, const Track& track, Assets& assets, const Shot& shot, const TopDownCamera& camera);

}  // namespace chicane
