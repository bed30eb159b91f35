#pragma once

#include <optional>
#include <vector>

#include "core/track/mesh/road_slices.h"

namespace chicane {

// Where zones shape the land beside the road, and how much room they have for it.

/// Land that lies lower than the ground.
enum class Basin : std::uint8_t { none, water, valley };

/// A bridge has water beneath it if either side has water, and a valley if not.
Basin basinBeside(const CrossSection& section, Hand hand);

/// Land that rises above the road.
enum class Upland : std::uint8_t { none, cliff, tunnel };

Upland uplandBeside(const CrossSection& section, Hand hand);

/// Road along which one side has one kind of land. It may run across the start line, past the lap's length.
template <class Kind>
struct LandStretch {
  Kind kind;
  Hand hand;
  Span span;
  /// It goes all the way round a lap.
  bool endless = false;
};

template <class Kind>
std::vector<LandStretch<Kind>> landStretches(const CentreLine& line, Kind (*kindBeside)(const CrossSection&, Hand)) {
  std::vector<LandStretch<Kind>> all;
  if (line.empty()) return all;
  std::vector<double> ends(line.sectionChanges().begin(), line.sectionChanges().end());
  ends.push_back(line.length());
  for (const Hand hand : bothHands) {
    std::vector<LandStretch<Kind>> side;
    double from = 0;
    for (const double to : ends) {
      const Kind kind = kindBeside(line.crossSection(line.at((from + to) / 2)), hand);
      if (side.empty() || side.back().kind != kind) side.push_back({kind, hand, {from, to}});
      side.back().span.to = to;
      from = to;
    }
    side.front().endless = line.loops() && side.size() == 1;
    if (line.loops() && side.size() > 1 && side.front().kind == side.back().kind) {
      side.back().span.to += side.front().span.to;
      side.erase(side.begin());
    }
    std::ranges::copy_if(side, std::back_inserter(all), [](const auto& each) { return each.kind != Kind::none; });
  }
  return all;
}

/// A line straight out from one side of the road, along which the land's shape is given.
struct LandRib {
  Station station;
  CrossSection section;
  Hand hand = Hand::left;
  /// As `Station::s`, but it keeps growing past the start line.
  double along = 0;
  /// See `paintedEdge`.
  double edge = 0;
  /// Along the road to the nearer end of the stretch.
  double fromEnd = 0;
  /// How far from the centre line no other road is nearer than this one.
  double room = 0;
  /// The road that takes over there, with the offset at which it sees that place.
  std::optional<RouteProjection> neighbour{};

  Vec2 outward() const { return rightOf(station.forward) * signOf(hand); }
  /// At a distance from the centre line.
  Vec2 at(double distance) const { return station.position + outward() * distance; }
};

struct RibPlan {
  Hand hand;
  Span span;
  bool endless = false;
  /// There is also a rib at each of these distances from either end.
  std::vector<double> nearEnds;
  /// The most room that is of use.
  double mostRoom = 0;
};

/// In order, a few metres apart, with both ends and every place where the cross-section changes.
std::vector<LandRib> ribsAlong(const Track& track, const RibPlan& plan);

/// The road between two ribs, within the lap.
inline Span spanBetween(const LandRib& from, const LandRib& to) {
  return {from.station.s, from.station.s + to.along - from.along};
}

/// From 0 to 1, with a new value at each whole number and a smooth change between them.
double smoothNoise(double at, int seed);

}  // namespace chicane
