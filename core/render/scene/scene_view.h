#pragma once

#include "core/assets/assets.h"
#include "core/render/scene/depth_order.h"
#include "core/render/scene/ground_tiles.h"

namespace chicane {

struct SceneCount {
  /// Quads and sprites, without the ground and the cars. The budget keeps the nearest of those in view.
  int drawn = 0;
  int inView = 0;
  /// Those that were not floors.
  int sorted = 0;
  GroundCount ground;
};

/// `order` carries the draw order from one frame to the next. The picture does not depend on it.
SceneCount renderScene(Image& image, const Track& track, Assets& assets, const Shot& shot, DepthOrder& order);

}  // namespace chicane
