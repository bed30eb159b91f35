#pragma once

#include "core/render/backdrop.h"
#include "core/render/road/road_relief.h"

namespace chicane::pseudo3d {

/// Paints the sea and the valleys over the backdrop, on the sides where the road has them. The ground and the relief
/// are drawn over them. `shift` is that of the backdrop.
void paintLowlands(Image& image, const RoadSight& sight, const Relief& relief, const LayerShift& shift);

}  // namespace chicane::pseudo3d
