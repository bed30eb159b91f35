#pragma once

#include "core/track/land/basins.h"
#include "core/track/land/uplands.h"

namespace chicane {

/// The land that zones shape beside the road. The top-down view, the map, the scene and the glTF all show this.
struct Landforms {
  explicit Landforms(const Track& track);

  std::vector<BasinPiece> basins;
  Uplands uplands;
  /// One that runs across the start line ends past the lap's length.
  std::vector<Span> tunnels;
  std::vector<Span> bridges;
};

/// Along the road to the nearest tunnel: 0 inside one, and infinite if there is none.
double distanceToTunnel(const Track& track, double s);
/// The bridge at `s`, moved back by a lap if need be, so that it holds `s`.
std::optional<Span> bridgeAt(const Track& track, double s);

// The height of that land at a place which lies beside the road at `s`, if there is any.
std::optional<double> uplandHeightAt(const Track& track, Vec2 place, double s);
std::optional<double> basinHeightAt(const Track& track, Vec2 place, double s);

}  // namespace chicane
