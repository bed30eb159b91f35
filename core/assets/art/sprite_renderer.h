#pragma once

#include <span>

#include "core/assets/art/model.h"
#include "core/assets/art/paint.h"
#include "core/assets/sprite.h"

namespace chicane::art {

/// How a model is seen. Angles are radians.
struct Shot {
  double pixelsPerMetre = 16;
  double yaw = 0;        ///< the model turns clockwise
  double elevation = 0;  ///< at 0, what lies under the ground is cut off
  double roll = 0;       ///< the model leans to its right
  double distance = infinity;
  /// Moves what is higher up the picture, by this share of its height, so that a board shows its face from above.
  double tilt = 0;
};

struct Pose {
  const Model* model = nullptr;
  Shot shot;
};

/// A sheet with a column for each pose, in frames just large enough. The poses share one scale.
Sprite renderSprite(std::span<const Pose> poses, int directions, const Light& light);

/// Gives the sprite its picture from above, with a drop shadow. The shot's elevation is ignored.
void addTop(Sprite& sprite, const Model& model, Shot shot, const Light& light);

}  // namespace chicane::art
