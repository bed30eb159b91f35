#include "core/render/scene/ground_tiles.h"

namespace chicane {
namespace {

constexpr int verticesPerBlockSide = tilesPerBlockSide + 1;

/// `first` counts tiles from the world's origin, so that blocks which meet compute the very same vertices.
void drawBlock(QuadPainter& painter, Vec2 first, const GroundLook& look, const Haze& haze, GroundCount& count) {
  const auto placeOf = [&](double x, double y) { return Vec3((first + Vec2(x, y)) * look.tileSize, look.level); };
  constexpr int side = tilesPerBlockSide;
  if (!painter.canSee({placeOf(0, 0), placeOf(side, 0), placeOf(side, side), placeOf(0, side)})) return;
  std::array<std::array<Vertex, verticesPerBlockSide>, verticesPerBlockSide> grid;
  for (int y = 0; y <= side; ++y) {
    for (int x = 0; x <= side; ++x, ++count.vertices) grid[y][x] = painter.project(placeOf(x, y), Vec2(x, -y));
  }
  ++count.blocks;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const double remoteness = haze.remoteness(placeOf(x + 0.5, y + 0.5), look.tileSize / 2);
      if (remoteness >= 1) continue;
      // The chequer evens out as it fades, which costs less than blending it with the plain ground behind it.
      const Colour own = look.colours[static_cast<int>(wrapped(first.x + x + first.y + y, 2.0))];
      const Colour colour = mix(mix(look.colours[0], look.colours[1], 0.5), own, haze.opacity(remoteness));
      const bool plain = look.texture == nullptr;
      painter.draw({grid[y][x], grid[y][x + 1], grid[y + 1][x + 1], grid[y + 1][x]},
                   {look.texture, colour, haze.shading(remoteness, plain ? 1 : haze.opacity(remoteness))}, plain);
    }
  }
}

}  // namespace

Vec2 groundOrigin(Vec2 viewer, const GroundLook& look) {
  const double block = look.tileSize * tilesPerBlockSide;
  return glm::floor(viewer / block - (look.blocks - 1) / 2.0) * block;
}

GroundCount drawGround(QuadPainter& painter, Vec2 viewer, const GroundLook& look, const Haze& haze) {
  const Vec2 first = glm::round(groundOrigin(viewer, look) / look.tileSize);
  GroundCount count;
  for (int y = 0; y < look.blocks; ++y) {
    for (int x = 0; x < look.blocks; ++x) {
      drawBlock(painter, first + Vec2(x, y) * double{tilesPerBlockSide}, look, haze, count);
    }
  }
  return count;
}

}  // namespace chicane
