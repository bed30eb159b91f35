#pragma once

#include "core/assets/assets.h"
#include "core/render/road/road_relief.h"

namespace chicane::pseudo3d {

/// Paints the sea and the valleys over the backdrop, on the sides where the road has them. The ground and the relief
/// are drawn over them. `backdropFoot` is the row on which the backdrop's nearest layer stands.
void paintLowlands(Image& image, Assets& assets, const RoadSight& sight, const Relief& relief, double backdropFoot);

}  // namespace chicane::pseudo3d
