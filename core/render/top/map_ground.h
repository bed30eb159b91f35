#pragma once

#include "core/render/shot.h"
#include "core/render/top/turned_grid.h"
#include "core/track/track.h"

namespace chicane {

/// Fills the image with the land and the whole road in flat colours. The road is never thinner than a few pixels,
/// however long the lap.
void drawMapGround(Image& image, const Track& track, const Shot& shot, const TopDownCamera& camera);

}  // namespace chicane
