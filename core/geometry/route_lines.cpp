#include "core/geometry/route_lines.h"

namespace chicane {

const CentreLine& RouteLines::line(Id route) {
  if (!lines_.contains(route)) lines_.emplace(route, lineOfRoute(course_, route));
  return lines_.at(route);
}

RouteLines::Beside RouteLines::nearest(Vec2 place) {
  const auto besideRoute = [&](Id route) {
    return Beside{&line(route), index(route).follow(place, index(route).nearest(place).s)};
  };
  Beside best = besideRoute(mainRoad);
  for (const Branch& branch : course_.branches) {
    const Beside found = besideRoute(branch.id);
    const bool isAbreast = found.road.s >= 0 && found.road.s <= found.line->length();
    if (isAbreast && found.road.distance < best.road.distance) best = found;
  }
  return best;
}

}  // namespace chicane
