#pragma once

#include <cstdint>

#include "core/track/track.h"

namespace chicane {

/// What a grid's cells hold.
enum class TerrainLayer : std::uint8_t {
  /// A `TerrainKind` and a gate's code.
  kinds,
  /// A `SurfaceId`.
  surfaces,
};

/// Paints the road, its zones and the areas into one chunk. A cell is what lies at its centre.
void paintTerrain(ChunkCanvas& canvas, const Track& track, TerrainLayer layer);

}  // namespace chicane
