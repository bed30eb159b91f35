#pragma once

#include "core/render/haze.h"
#include "core/render/scene/quad_painter.h"

namespace chicane {

inline constexpr int tilesPerBlockSide = 3;

struct GroundLook {
  double level = 0;
  double tileSize = 1;
  /// Along each side of the square of blocks.
  int blocks = 3;
  /// Null: a chequer of the two colours.
  const Texture* texture = nullptr;
  std::array<Colour, 2> colours;
};

struct GroundCount {
  int blocks = 0;
  int vertices = 0;
};

/// The south-west corner of the square of blocks that has the viewer in its middle block.
Vec2 groundOrigin(Vec2 viewer, const GroundLook& look);

/// Draws the blocks that are in view. A block's nine tiles share its 16 vertices.
GroundCount drawGround(QuadPainter& painter, Vec2 viewer, const GroundLook& look, const Haze& haze);

}  // namespace chicane
