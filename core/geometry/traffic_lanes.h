#pragma once

#include "core/geometry/centre_line.h"

namespace chicane {

/// Counted from the left, from 1.
struct Lanes {
  int first = 1;
  int last = 1;
};

/// Those that are painted where the rule begins. A road that is painted as one lane still has two halves.
int trafficLaneCount(const CentreLine& line, const TrafficRule& rule);

/// Unless the rule says otherwise, traffic uses all lanes, or keeps right in a course that has any oncoming.
Lanes lanesOf(const TrafficRule& rule, int count, const Course& course);

/// The middle of the lane that lies at a share of the road's width from its left edge.
double laneOffsetIn(const CrossSection& section, double share);

}  // namespace chicane
