#include "core/geometry/traffic_lanes.h"

namespace chicane {

int trafficLaneCount(const CentreLine& line, const TrafficRule& rule) {
  return std::max(2, line.crossSection(line.at(line.ruler().spanOf(rule.stretch).from)).lanes);
}

Lanes lanesOf(const TrafficRule& rule, int count, const Course& course) {
  Lanes lanes{1, count};
  if (!rule.firstLane && !rule.lastLane && std::ranges::any_of(course.traffic, &TrafficRule::oncoming))
    lanes = rule.oncoming ? Lanes{1, count / 2} : Lanes{count / 2 + 1, count};
  const int first = std::min(count, rule.firstLane.value_or(lanes.first));
  const int last = std::min(count, rule.lastLane.value_or(lanes.last));
  return {std::min(first, last), std::max(first, last)};
}

double laneOffsetIn(const CrossSection& section, double share) {
  const int lanes = std::max(2, section.lanes);
  return ((std::floor(share * lanes) + 0.5) / lanes - 0.5) * section.width;
}

}  // namespace chicane
