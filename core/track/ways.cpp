#include "core/track/ways.h"

namespace chicane {

RoadPlace placeOnRoute(const Track& way, double s, double offset) {
  if (way.line().legs().empty()) return {s, offset, way.routeId()};
  const Leg& leg = way.line().legAt(s);
  return {leg.onRoute(s), offset, leg.route};
}

std::optional<double> distanceOnWay(const Track& way, const RoadPlace& place) {
  if (way.line().legs().empty()) return place.route == way.routeId() ? std::optional(place.s) : std::nullopt;
  for (const Leg& leg : way.line().legs()) {
    if (leg.route == place.route && place.s >= leg.span.from - samePlace && place.s <= leg.span.to + samePlace)
      return std::clamp(leg.onWay(place.s), leg.begin, leg.end());
  }
  return std::nullopt;
}

std::optional<double> withinBypassed(const LaidBranch& branch, double s) {
  if (!branch.bypassed) return std::nullopt;
  if (s < branch.bypassed->from) s += branch.track->main().line().length();
  return s >= branch.bypassed->from && s <= branch.bypassed->to ? std::optional(s) : std::nullopt;
}

bool bypassSameRoad(const LaidBranch& a, const LaidBranch& b) {
  const auto beginsWithin = [](const LaidBranch& later, const LaidBranch& earlier) {
    const std::optional<double> s = later.bypassed ? withinBypassed(earlier, later.bypassed->from) : std::nullopt;
    return s && *s < earlier.bypassed->to;
  };
  return beginsWithin(a, b) || beginsWithin(b, a);
}

std::optional<RoadPlace> seenFrom(const Track& way, const RoadPlace& place) {
  if (const std::optional<double> s = distanceOnWay(way, place)) return RoadPlace{*s, place.offset};
  if (const LaidBranch* const branch = way.findBranch(place.route)) {
    if (!branch->bypassed) return std::nullopt;
    const Abreast pair = branch->beside.atBranch(place.s);
    return seenFrom(way, {way.main().line().onRoad(pair.mainS), place.offset + pair.apart});
  }
  for (const LaidBranch& branch : way.branches()) {
    const std::optional<double> within = withinBypassed(branch, place.s);
    if (!within) continue;
    const Abreast pair = branch.beside.atMain(*within);
    if (const std::optional<double> s = distanceOnWay(way, {pair.branchS, 0, branch.id()}))
      return RoadPlace{*s, place.offset - pair.apart};
  }
  return std::nullopt;
}

std::vector<OtherRoad> roadsBeside(const Track& way, double s) {
  std::vector<OtherRoad> roads;
  const RoadPlace own = placeOnRoute(way, s);
  const LaidBranch* const taken = way.findBranch(own.route);
  if (taken != nullptr && !taken->bypassed) return roads;
  const Abreast onMain = taken != nullptr ? taken->beside.atBranch(own.s) : Abreast{own.s};
  const double mainS = way.main().line().onRoad(onMain.mainS);
  for (const LaidBranch& branch : way.branches()) {
    const std::optional<double> within = &branch != taken ? withinBypassed(branch, mainS) : std::nullopt;
    if (!within) continue;
    const Abreast pair = branch.beside.atMain(*within);
    roads.push_back({branch.track.get(), pair.branchS, pair.apart - onMain.apart});
  }
  if (taken != nullptr) roads.push_back({&way.main(), mainS, -onMain.apart});
  return roads;
}

}  // namespace chicane
