#pragma once

#include "core/assets/assets.h"
#include "core/render/raster/triangle.h"
#include "core/track/scene_quads.h"

namespace chicane {

/// The whole image once. It stops just short of the edges, where it would repeat.
inline constexpr std::array<Vec2, 4> wholeTexture{{{1e-3, 0.999}, {0.999, 0.999}, {0.999, 1e-3}, {1e-3, 1e-3}}};

std::array<Vec2, 4> textureCornersOf(const SceneQuad& placed);
Material materialOf(const Quad& quad, Assets& assets, const Shading& shading);
/// How much darker than level ground a face is, so that a building's sides can be told apart.
double shadeOf(Vec3 normal);

}  // namespace chicane
