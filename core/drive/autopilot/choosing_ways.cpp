#include "core/drive/autopilot/choosing_ways.h"

#include "core/track/ways.h"

namespace chicane {

IdSet branchesForRival(const Track& track, int rival) {
  IdSet taken;
  unsigned bit = 0;
  for (const LaidBranch& branch : track.branches()) {
    if (branch.stored->kind == BranchKind::pit) continue;
    // Seven rivals have three bits.
    if ((static_cast<unsigned>(rival) >> (bit++ % 3) & 1U) != 0) taken.insert(branch.id());
  }
  return taken;
}

std::optional<WayChange> nearerWay(const Car& car, const Track& way, bool keepsToWay) {
  constexpr double clearlyNearer = 0.25;
  const Station station = way.line().at(car.s);
  const bool onOwnRoad = way.crossSection(station).isRoad(car.offset);
  if (keepsToWay && onOwnRoad) return std::nullopt;
  const auto reluctanceFor = [&](Id route) {
    const LaidBranch* const branch = way.findBranch(route);
    return onOwnRoad && branch != nullptr && branch->stored->kind == BranchKind::pit ? station.width / 4 : 0;
  };
  const double own = std::abs(car.offset) + reluctanceFor(placeOnRoute(way, car.s).route);
  for (const OtherRoad& other : roadsBeside(way, car.s)) {
    const CentreLine& line = other.route->line();
    const Projection found = other.route->index().follow(car.position, other.s);
    if (found.s < 0 || found.s > line.length()) continue;
    const Station there = line.at(found.s);
    const bool onTheirRoad = other.route->crossSection(there).isRoad(found.offset);
    const bool isNearer = found.distance + reluctanceFor(other.route->routeId()) < own - clearlyNearer;
    if (isBridge(station, there) || !(onOwnRoad == onTheirRoad ? isNearer : onTheirRoad)) continue;
    const RoadPlace place{found.s, found.offset, other.route->routeId()};
    const Track& next = wayThrough(way, place);
    if (const std::optional<double> s = distanceOnWay(next, place)) return WayChange{&next, *s, found.offset};
  }
  return std::nullopt;
}

std::optional<WayChange> sameRoadOn(const Track& wanted, const Car& car, const Track& way) {
  const std::optional<double> s = &wanted == &way ? std::nullopt : distanceOnWay(wanted, placeOnRoute(way, car.s));
  return s ? std::optional(WayChange{&wanted, *s, car.offset}) : std::nullopt;
}

}  // namespace chicane
