#include "core/geometry/centre_line.h"

// The centre line of a way through several routes.

namespace chicane {

CentreLine::CentreLine(std::vector<Leg> legs, const CentreLine& main, const Profile& profile)
    : closed_(main.closed()), gap_(main.gap()), legs_(std::move(legs)) {
  double heading = legs_.front().line->at(legs_.front().span.from).heading;
  for (Leg& leg : legs_) {
    leg.begin = length_;
    leg.turn = 2 * pi * std::round((heading - leg.line->at(leg.span.from).heading) / (2 * pi));
    heading = leg.line->at(leg.span.to).heading + leg.turn;
    length_ = leg.end();
    widestShoulder_ = std::max(widestShoulder_, leg.line->widestShoulder());
    if (leg.begin > 0) legChanges_.push_back(leg.begin);
    for (const double s : leg.line->sectionChanges()) {
      if (s > leg.span.from + samePlace && s < leg.span.to - samePlace) legChanges_.push_back(leg.onWay(s));
    }
  }
  const int total = std::max(1, roundToInt(length_ / profile.segmentMetres));
  sample(total);
  measureSegments(profile, total);
}

const Leg& CentreLine::legAt(double s) const {
  return *(std::ranges::upper_bound(legs_.begin() + 1, legs_.end(), s, {}, &Leg::begin) - 1);
}

Station CentreLine::stationOnLeg(double s) const {
  const Leg& leg = legAt(s);
  Station station = leg.line->at(leg.onRoute(s));
  station.s = s;
  station.heading += leg.turn;
  return station;
}

CrossSection CentreLine::crossSectionOfLeg(const Station& station, double within) const {
  const Leg& leg = legAt(within);
  return leg.line->crossSection({.s = leg.onRoute(station.s), .storedWidth = station.storedWidth}, leg.onRoute(within));
}

}  // namespace chicane
