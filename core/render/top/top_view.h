#pragma once

#include "core/render/shot.h"
#include "core/render/top/turned_grid.h"

namespace chicane {

inline constexpr double leastTopDownZoom = 0.2;
inline constexpr double mostTopDownZoom = 5;

/// The focus stays at one pixel, below the middle so that more road ahead shows.
TopDownCamera topDownCamera(const Shot& shot, int width, int height);
/// The ground under a pixel, tilted or not. Nothing in the sky.
std::optional<Vec2> placeInTopDownView(const Shot& shot, Vec2 size, Vec2 pixel);

}  // namespace chicane
