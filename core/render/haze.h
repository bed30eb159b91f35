#pragma once

#include "core/render/raster/shading.h"
#include "core/render/scene/scene_camera.h"
#include "core/render/theme_blend.h"

namespace chicane {

/// What distance does to things in the scene: fog thickens, and at last they fade out.
class Haze {
 public:
  Haze(const SceneCamera& camera, const ThemeBlend& themes, double fadingShare)
      : origin_(camera.target),
        reach_(camera.reach),
        fadingShare_(std::max(fadingShare, 1e-6)),
        fog_(themes.colour(&Theme::fog)),
        fogAmount_(themes.fogAmount()) {}

  /// 0 at the viewer and 1 where drawing stops. `radius` is that of the thing that lies round the place.
  double remoteness(Vec2 place, double radius = 0) const {
    return std::max(0.0, glm::distance(place, origin_) - radius) / reach_;
  }
  double opacity(double remoteness) const { return clamp01((1 - remoteness) / fadingShare_); }
  Shading shading(double remoteness, double opacity = 1, double shade = 0) const {
    constexpr double clearAir = 0.06;
    return shadingOf(fog_, fogAmount_ * clamp01((remoteness - clearAir) / (1 - clearAir)), opacity, shade);
  }

 private:
  Vec2 origin_;
  double reach_;
  double fadingShare_;
  Colour fog_;
  double fogAmount_;
};

}  // namespace chicane
