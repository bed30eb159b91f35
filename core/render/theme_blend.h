#pragma once

#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

/// The look round the camera. Near a change of theme, one fades into the other.
struct ThemeBlend {
  const Theme* from;
  const Theme* to;
  double share = 0;

  Colour colour(Colour Theme::*member) const {
    Colour mixed = mix(from->*member, to->*member, share);
    mixed.a = 255;
    return mixed;
  }
  double fogAmount() const { return mix(from->fogAmount, to->fogAmount, share); }
  /// The ground as it looks at the horizon.
  Colour farGround() const {
    return mix(mix(colour(&Theme::groundA), colour(&Theme::groundB), 0.5), colour(&Theme::fog), fogAmount());
  }
};

/// A bare shot has the classic colours and no fog.
ThemeBlend themeBlendFor(const Track& anyRoute, const Shot& shot);
const Theme& themeOfRoad(const Track& track, const Shot& shot, double s);

}  // namespace chicane
