#pragma once

#include <array>
#include <vector>

#include "core/track/track.h"

namespace chicane {

/// A line along the road: a share of its half width, -1 at the left edge and 1 at the right, plus some metres.
struct Lateral {
  double share = 0;
  double metres = 0;

  double offsetFor(double width) const { return share * width / 2 + metres; }
};

/// The road between two stations, taken as straight.
struct Strip {
  const Station* from;
  const Station* to;

  /// In order round the edge.
  std::array<Vec2, 4> between(Lateral left, Lateral right) const {
    return {from->beside(left.offsetFor(from->width)), from->beside(right.offsetFor(from->width)),
            to->beside(right.offsetFor(to->width)), to->beside(left.offsetFor(to->width))};
  }
};

/// Strips that cover all road, shoulder and wall in the area. Steps are joined while the edges stray by less than
/// `tolerance` metres. The same strips come back whichever area asks, so that chunks meet exactly.
std::vector<Strip> stripsIn(const Track& track, const Box& area, double tolerance);

}  // namespace chicane
