#pragma once

#include <cstdint>

#include "core/base/colour.h"

namespace chicane {

/// How distance and light change a picture as it is drawn. Weights run from 0 to 256.
struct Shading {
  Colour tint = rgb(0);
  std::uint32_t weight = 0;
  std::uint32_t opacity = 256;

  /// Keeps the colour's alpha.
  Colour of(Colour colour) const {
    Colour tinted = mixBytes(colour, tint, weight);
    tinted.a = colour.a;
    return tinted;
  }
  void lay(Colour& pixel, Colour colour) const {
    if (colour.a == 0) return;
    pixel = colour.a == 255 && opacity == 256 ? mixBytes(colour, tint, weight) : over(pixel, of(colour), opacity);
  }
};

/// Darkened by `shade` and then covered by `fogShare` of fog, each 0 to 1.
inline Shading shadingOf(Colour fog, double fogShare, double opacity = 1, double shade = 0) {
  const double weight = 1 - (1 - shade) * (1 - fogShare);
  Colour tint = mix(rgb(0), fog, weight > 0 ? fogShare / weight : 0);
  tint.a = 255;
  return {tint, weightOf(weight), weightOf(opacity)};
}

}  // namespace chicane
