#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/assets/image.h"
#include "core/base/maths.h"
#include "core/course/look.h"

// Pixel brushes. All of them wrap sideways, so that a repeating picture has no seam, and clip above and below.

namespace chicane::art {

void plot(Image& image, int x, int y, Colour colour);
void fillRect(Image& image, int x, int y, int width, int height, Colour colour);
void fillEllipse(Image& image, Vec2 centre, Vec2 radius, Colour colour);

/// The threshold of an ordered dither, in (0, 1).
double dither(int x, int y);
/// One of `ramp`, from its first at t = 0 to its last at 1, dithered where two meet.
Colour banded(std::span<const Colour> ramp, double t, int x, int y);
/// Smooth noise in [0, 1) with features one unit apart. It repeats after `period` units on both axes.
double smoothNoise(Vec2 at, int period, int seed);

/// Capitals and spaces, 5 dots high, centred on x. A dot is `dotWidth` by `dotHeight` pixels.
struct Lettering {
  Colour colour;
  int dotWidth = 1;
  int dotHeight = 1;
  Colour shadow;  ///< transparent: none
};
void write(Image& image, std::string_view text, int centreX, int top, const Lettering& style);

/// The time of day. Shades drift towards one hue and highlights towards another.
struct Light {
  Colour ambient = rgb(0xFFFFFF);
  Colour shade = rgb(0x141840);
  Colour sun = rgb(0xFFF8C0);

  static constexpr int darkest = -3;
  static constexpr int lightest = 2;
  /// `step` 0 is the colour itself in this light.
  Colour tone(Colour colour, int step) const;
};
Light lightOf(ArtSet set);

}  // namespace chicane::art
