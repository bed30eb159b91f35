#pragma once

#include <optional>
#include <vector>

#include "core/assets/assets.h"
#include "core/render/road/road_sight.h"

namespace chicane::pseudo3d {

/// An object or a car, where it is drawn.
struct RoadSprite {
  double ahead = 0;
  Frame frame;
  Box pixels;
  int clipRow = 0;
  Shading shading;
  /// Pixels between its foot and the ground. A car in the air casts a shadow there.
  double lift = 0;
  /// Empty for a car.
  std::optional<Placement> object;
};

/// Far to near. A bare picture has none.
std::vector<RoadSprite> spritesInView(const RoadSight& sight, Assets& assets);

void drawSprite(Image& image, const RoadSprite& sprite);

}  // namespace chicane::pseudo3d
