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

/// A road's cliffs and hills. Each is laid when it is first asked for, so that an edit lays only those in view.
class Uplands {
 public:
  explicit Uplands(const Track& track);

  /// The pieces whose bounds touch an area, in order of `s`.
  std::vector<const UplandPiece*> touching(const Box& area) const;

 private:
  struct Hill {
    LandStretch<Upland> stretch;
    /// It cannot reach past this.
    Box reach;
    std::optional<std::vector<UplandPiece>> pieces{};
  };

  const Track& track_;
  mutable std::vector<Hill> hills_;
};

/// A face's finish as it looks from straight above, with the sun on it.
Finish litFromAbove(const RoadQuad& quad);

}  // namespace chicane
