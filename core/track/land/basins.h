#pragma once

#include <span>
#include <vector>

#include "core/track/land/land_ribs.h"
#include "core/track/mesh/road_quad.h"

namespace chicane {

/// One step down from the ground to the sea or a valley's floor.
struct Terrace {
  /// From the basin's rim.
  double inset = 0;
  /// Below the ground's level.
  double depth = 0;
  Finish finish;
};

inline constexpr int terraceCount = 6;

/// From the rim down to the floor.
const std::array<Terrace, terraceCount>& terracesOf(Basin basin);

/// A piece of a basin: the outlines of its terraces, each within the one before. Where pieces overlap, the deeper
/// terrace counts, so drawing all first terraces, then all second ones and so on joins them into one shore.
struct BasinPiece {
  Basin basin = Basin::none;
  Span along;
  /// It only rounds the shore where the basin ends, and does not start at the road.
  bool cove = false;
  /// It lies under a bridge, so it has no slope on the road's side.
  bool bridged = false;
  /// How deep its middle is, at its start and its end.
  std::array<double, 2> depths{};
  /// Near the basin's ends there are fewer than all. The corners are: by the road, far out, far out, and by the road.
  std::vector<std::array<Vec2, 4>> outlines{};
  Box bounds{};
};

/// The sea, the drops and what lies beneath bridges, out to the horizon or half way to other road. In order of `s`.
std::vector<BasinPiece> layBasins(const Track& track);

/// As a mesh: the slopes on the road's side, and the floors.
std::vector<RoadQuad> basinQuads(const Track& track);

}  // namespace chicane
