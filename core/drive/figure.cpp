#include "core/drive/figure.h"

#include "core/track/ways.h"

namespace chicane {

Figure figureOf(const Car& before, const Car& after, double t, const Track& track) {
  constexpr double leanFrom = 0.3;
  const CentreLine& line = track.line();
  const double advance = line.distanceAlong(before.s, after.s);
  // Nothing lies between the two sides of a gap, or between two stretches.
  const double longestStep = 2 * track.course().handling.topSpeed * stepSeconds + 10;
  const bool jumped = std::abs(advance) > longestStep || (!line.loops() && std::abs(after.s - before.s) > longestStep);
  Figure figure{.s = line.onRoad(before.s + advance * t), .offset = mix(before.offset, after.offset, t)};
  if (std::abs(advance) > longestStep) figure = {.s = after.s, .offset = after.offset};
  const Station station = line.at(figure.s);
  figure.position = {jumped ? station.beside(figure.offset) : glm::mix(before.position, after.position, t),
                     station.z + mix(before.height(), after.height(), t)};
  figure.heading = jumped ? station.heading + after.heading.angle() - line.at(after.s).heading
                          : before.heading.angle() + wrapAngle(after.heading.angle() - before.heading.angle()) * t;
  figure.motion = after.wheel < -leanFrom ? "left" : after.wheel > leanFrom ? "right" : "straight";
  figure.spin = after.spinAngle();
  const RoadPlace place = placeOnRoute(track, figure.s);
  figure.s = place.s;
  figure.route = place.route;
  return figure;
}

Figure figureAt(const Track& track, double s) {
  const Station station = track.line().at(track.line().onRoad(s));
  return {
      .position = {station.position, station.z}, .heading = station.heading, .s = station.s, .route = track.routeId()};
}

}  // namespace chicane
