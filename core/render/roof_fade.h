#pragma once

#include "core/render/shot.h"
#include "core/track/land/landforms.h"

namespace chicane {

/// Seen from above, a tunnel's roof turns faint round the car, and begins to as the car comes near the portal.
class RoofFade {
 public:
  /// The roof is whole from this far away.
  static constexpr double radius = 40;

  RoofFade(const Track& track, const Figure& focus)
      : strength_(1 - clamp01(distanceToTunnel(track.route(focus.route), focus.s) / approach)) {}

  bool active() const { return strength_ > 0; }
  /// Of roof that lies so many metres from the line of sight to the car.
  double opacityAt(double distance) const {
    return 1 - (1 - faintest) * strength_ * (1 - glm::smoothstep(0.6 * radius, radius, distance));
  }

 private:
  static constexpr double approach = 20;
  static constexpr double faintest = 0.16;

  double strength_;
};

}  // namespace chicane
