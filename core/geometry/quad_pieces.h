#pragma once

#include <span>
#include <vector>

#include "core/course/scene.h"

namespace chicane {

/// The place at these shares across and up a quad.
Vec3 placeOnQuad(const Corners& corners, Vec2 shares);
/// The part of the quad between those shares. Its image lies as it did.
Quad pieceOf(const Quad& quad, const Box& shares);
/// Pieces that leave out the holes, which are in shares too. They are sorted by the whole quad's centre.
std::vector<Quad> piecesAround(const Quad& quad, std::span<const Box> holes);

/// Where each corner lies in the quad's image, counted in copies of it from the bottom left.
std::array<Vec2, 4> imageCornersOf(const Quad& quad);

}  // namespace chicane
