#pragma once

#include <cstdint>
#include <vector>

#include "core/track/road_style.h"

namespace chicane {

enum class RoadPart : std::uint8_t {
  /// From edge to edge, left to right, to be painted with its stripe's bands.
  surface,
  /// A shoulder and its kerb; the image runs from the road's edge outward.
  shoulder,
  /// Level ground and slope beside a raised road.
  bank,
  /// Walls, parapets, girders, piers and abutments.
  masonry,
};

struct RoadQuad {
  Corners corners;
  RoadPart part;
  Stripe stripe;
  double s;
  /// The same from frame to frame.
  std::uint64_t key;
  /// It lies on the ground, so nothing can be behind it.
  bool level;
};

/// The quads of all road whose centre line lies in the area.
std::vector<RoadQuad> roadQuadsIn(const Track& track, const Box& area);
std::vector<RoadQuad> allRoadQuads(const Track& track);

/// A plain colour for the quad, where it is not painted with bands.
Colour plainColourOf(const RoadQuad& quad, const Theme& theme);

/// The height at which an object stands in the scene: on the embankment if the road is raised.
double footingOf(const Track& track, const Placement& object);

}  // namespace chicane
