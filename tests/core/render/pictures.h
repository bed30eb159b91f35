#pragma once

#include "core/render/views.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

using Renderer = void (*)(Image&, const Track&, Assets&, const Shot&);
inline constexpr Renderer everyView[] = {renderRoad, renderTopDown, renderScene, renderMap};

/// A colour that no theme has.
inline constexpr Colour marker = rgb(0xFF00FE);

/// Shared, so that the built-in art is drawn once.
Assets& sharedAssets();
Image pictureOf(Renderer render, const Track& track, const Shot& shot, int width = 320, int height = 180);
Shot bareShotAt(const Track& track, double s);

int countOf(const Image& image, Colour colour);
/// Round the outer edges of the pixels that have the colour.
Box boxOf(const Image& image, Colour colour);
int pixelsChanged(const Image& a, const Image& b);

/// Replaces the course's theme with the classic colours, with no fog and no backdrop.
Course inClearAir(Course course);
/// Writes a PNG and makes it the course's picture for a kind of object.
void addSprite(Course& course, const Path& file, const Image& sheet, SpriteSheet sprite);

}  // namespace chicane::test
