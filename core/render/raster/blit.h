#pragma once

#include "core/assets/sprite.h"
#include "core/base/maths.h"
#include "core/render/raster/shading.h"

namespace chicane {

/// Where a picture that is `height` pixels tall lies when it stands on `foot`.
Box standingOn(Vec2 foot, const Frame& frame, double height);

/// Scales a frame into a box of pixels. Rows from `clipRow` down are left alone.
void drawScaled(Image& image, const Frame& frame, const Box& box, const Shading& shading, int clipRow);

/// Draws a frame `width` pixels wide round `centre`, turned clockwise.
void drawTurned(Image& image, const Frame& frame, Vec2 centre, double width, double turn, const Shading& shading = {});

/// Lays a colour, which may be translucent, over a convex shape.
void fillShape(Image& image, const std::array<Vec2, 4>& corners, Colour colour);
void drawLine(Image& image, Vec2 from, Vec2 to, double thickness, Colour colour);
void drawDot(Image& image, Vec2 centre, double radius, Colour colour);

}  // namespace chicane
