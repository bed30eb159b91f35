#pragma once

#include "core/track/track.h"

// Between distances along a way and places on the routes. The main road, and a branch alone, count as ways too.

namespace chicane {

RoadPlace placeOnRoute(const Track& way, double s, double offset = 0);

/// Nothing if the way does not pass there.
std::optional<double> distanceOnWay(const Track& way, const RoadPlace& place);

/// The way by the branch that a place lies on, or else the main road.
inline const Track& wayThrough(const Track& track, const RoadPlace& place) { return track.way({place.route}); }

/// Where a place lies beside a way, also one on a route that the way leaves aside. Its `route` means nothing.
std::optional<RoadPlace> seenFrom(const Track& way, const RoadPlace& place);

/// A route that the way leaves aside, where it lies beside the way.
struct OtherRoad {
  const Track* route = nullptr;
  double s = 0;
  /// Right of the way.
  double apart = 0;
};

/// The main road comes last.
std::vector<OtherRoad> roadsBeside(const Track& way, double s);

/// `s` as a distance within the road that the branch bypasses, or nothing if it lies elsewhere.
std::optional<double> withinBypassed(const LaidBranch& branch, double s);

/// No car can take both.
bool bypassSameRoad(const LaidBranch& a, const LaidBranch& b);

}  // namespace chicane
