#pragma once

#include <vector>

#include "core/track/mesh/road_quad.h"

namespace chicane {

/// How far the hill round a tunnel reaches past its walls.
inline constexpr double tunnelHillWidth = 22;

// A tunnel's walls stand upright, and then lean in to meet its flat ceiling.
inline constexpr double tunnelWallHeight = 3.9;
inline constexpr double tunnelHeight = 5.8;
inline double tunnelCeilingEdge(double wallEdge) { return std::max(wallEdge - 1.9, wallEdge / 2); }

/// A few metres of a cliff, or of one side of the hill round a tunnel.
struct UplandPiece {
  Span along;
  std::vector<RoadQuad> quads{};
  /// Holds the centre line there too.
  Box bounds{};
};

/// In order of `s`.
std::vector<UplandPiece> layUplands(const Track& track);

/// A face's finish as it looks from straight above, with the sun on it.
Finish litFromAbove(const RoadQuad& quad);

}  // namespace chicane
