#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/geometry/ruler.h"

namespace chicane {

/// Where the road that was at `s` now lies. On a closed road the result may lie beyond the lap.
using DistanceMap = std::function<double(double s)>;

/// Road that an edit keeps in one piece.
struct KeptRoad {
  /// Where it was.
  Span span;
  DistanceMap moved;
};

enum class Direction : std::uint8_t { same, reversed };

/// What has become of a road in an edit. Objects, rules, themes and properties all follow the road through this.
class RoadMap {
 public:
  /// `kept` is in the new road's order. Only a single piece can be reversed.
  RoadMap(Ruler before, Ruler after, std::vector<KeptRoad> kept, Direction direction = Direction::same);

  const Ruler& before() const { return before_; }
  const Ruler& after() const { return after_; }
  Direction direction() const { return direction_; }

  /// Nothing if its road is gone.
  std::optional<Place> placeFor(const Place& place) const;
  /// Where the first road that was kept after `s` now begins.
  std::optional<Place> firstPlaceAfter(double s) const;

  /// What is left of a span, on the new road. New road between two of its parts joins them.
  std::vector<Span> spansFor(const Span& span) const;
  /// The same for a stretch. An end that was the road's own stays so.
  std::vector<Stretch> stretchesFor(const Stretch& stretch) const;

 private:
  /// `old` itself if that still lies there, so that an edit elsewhere changes no digit of it.
  Place keptOr(const Place& old, Place found) const;

  Ruler before_;
  Ruler after_;
  std::vector<KeptRoad> kept_;
  /// Indices of `kept_`, in the old road's order.
  std::vector<int> oldOrder_;
  Direction direction_;
};

/// Matches two tables by the rows that they share, each of which must have kept its count.
RoadMap mapBySharedRows(Ruler before, Ruler after);

/// Matches two routes by the points that they share. Road past the last shared point of an open route is gone.
RoadMap mapBySharedPoints(Ruler before, Ruler after);

/// Matches two roads by the rows or points that they share, and spreads the road between those evenly.
DistanceMap distancesByIds(const Ruler& before, const Ruler& after);

}  // namespace chicane
