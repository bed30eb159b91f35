#pragma once

#include "core/render/scene/projection.h"
#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

struct SceneCamera {
  AngleProjection projection;
  /// The ground follows this place, and things fade with their distance from it.
  Vec3 target{0};
  /// Nothing farther from the target is drawn.
  double reach = 0;
};

/// Of the fixed camera, where the course sets none.
inline double usualCameraDistance(bool onFoot) { return onFoot ? 42 : 70; }

SceneCamera sceneCamera(const Track& track, const Shot& shot, int width, int height);

}  // namespace chicane
