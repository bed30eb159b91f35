#include "core/drive/autopilot/blockers.h"

#include "core/drive/autopilot/racing_line.h"
#include "core/drive/motion/car.h"
#include "core/drive/motion/solids.h"

namespace chicane {
namespace {

void addThingBlockers(std::vector<Blocker>& blockers, const Track& track, double margin) {
  for (const Thing& thing : track.things()) {
    const Station station = track.line().at(thing.s);
    const double reach = thing.radius + carRadius;
    const bool isNear =
        std::abs(thing.offset) - reach < station.width / 2 + margin && std::abs(thing.position.z - station.z) < 1.5;
    if (thing.role == Role::pickup || !isNear) continue;
    blockers.push_back({{thing.s - reach, thing.s + reach},
                        thing.offset - reach,
                        thing.offset + reach,
                        thing.role == Role::solid,
                        thing.name.first});
  }
}

/// Drives a small probe along the road past one quad, at each offset. So it goes over a ramp as a car does.
void probePast(std::vector<Blocker>& blockers, const Track& track, const SceneQuad& quad, const Span& span,
               double margin) {
  constexpr double spacing = 0.5;
  constexpr double probeRadius = 0.7;
  constexpr double longestRamp = 40;
  const Solids solids(track, quad.centre, quad.radius + longestRamp);
  const CentreLine& line = track.line();
  const double from = span.from - (solids.hasSlopes() ? longestRamp : 0);
  std::vector<Station> stations;
  for (int i = 0; from + i * spacing <= span.to; ++i) stations.push_back(line.at(line.onRoad(from + i * spacing)));
  const int columns = ceilToInt((track.index().widest() / 2 + margin) / spacing);
  for (int column = -columns; column <= columns; ++column) {
    const double offset = column * spacing;
    double z = -infinity;
    for (const Station& station : stations) {
      const Vec2 place = station.beside(offset);
      if (solids.hasSlopes()) {
        const Solids::Ride ride = solids.ride(place, place + station.forward * carRadius, std::max(z, station.z));
        // A car that leaves a ramp flies on over its far wall.
        z = ride.support ? ride.peak : std::max(z - spacing / 4, ride.climbed ? ride.peak : -infinity);
      }
      if (glm::distance(place, Vec2(quad.centre)) > quad.radius + probeRadius) continue;
      if (solids.touch(place, std::max(z, station.z), probeRadius))
        blockers.push_back({{station.s, station.s}, offset, offset, true, quad.quad->id});
    }
  }
}

void addQuadBlockers(std::vector<Blocker>& blockers, const Track& track, double margin) {
  const auto samples = track.line().samples();
  for (const SceneQuad& quad : track.sceneQuads()) {
    if (!quad.quad->solid) continue;
    const double reach = quad.radius + track.index().widest() / 2 + margin;
    for (const SampleRun run : track.index().runsIn(Box::around(quad.centre, reach))) {
      Span span{infinity, -infinity};
      for (const Station& station : samples.subspan(run.first, run.last - run.first + 1)) {
        if (glm::distance(station.position, Vec2(quad.centre)) < reach)
          span = {std::min(span.from, station.s), station.s};
      }
      if (span.from <= span.to) probePast(blockers, track, quad, span, margin);
    }
  }
}

std::vector<Blocker> blockersWithin(const Track& track, double margin) {
  std::vector<Blocker> blockers;
  addThingBlockers(blockers, track, margin);
  addQuadBlockers(blockers, track, margin);
  return blockers;
}

}  // namespace

std::vector<Blocker> findBlockers(const Track& track, double margin) {
  const auto isInTheWay = [&](const Blocker& blocker) {
    const double room = roomAt(track.line().at(track.line().onRoad(blocker.along.from)));
    return blocker.left <= room && blocker.right >= -room;
  };
  if (track.line().empty() || std::ranges::none_of(blockersWithin(track, 0), isInTheWay)) return {};
  return blockersWithin(track, margin);
}

}  // namespace chicane
