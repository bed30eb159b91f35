#include "core/check/checks.h"
#include "core/course/item_kinds.h"
#include "core/drive/autopilot/blockers.h"
#include "core/drive/autopilot/corridor.h"
#include "core/drive/autopilot/racing_line.h"
#include "core/drive/drive_laps.h"

namespace chicane::checks {
namespace {

/// A car's width and a little more.
constexpr double narrowestWay = 2;

/// Evenly spaced, from one end of the zone to the other.
std::vector<Station> stationsOf(const CentreLine& line, const Zone& zone) {
  constexpr double inset = 0.01;
  constexpr int mostSteps = 500;
  const Span span = line.ruler().spanOf(zone.stretch);
  const int steps = std::clamp(ceilToInt(span.length() / line.sampleSpacing()), 1, mostSteps);
  std::vector<Station> stations;
  for (int i = 0; i <= steps; ++i)
    stations.push_back(line.at(line.onRoad(mix(span.from + inset, span.to - inset, 1.0 * i / steps))));
  return stations;
}

/// The zone or area that lays an obstacle on the centre line, in the few metres from `s` on. 0 if none does.
Id obstacleNear(const Track& track, double s) {
  const CentreLine& line = track.line();
  constexpr int looks = 22;
  for (int i = 0; i <= looks; ++i) {
    const Station station = line.at(line.onRoad(s + 0.1 * i));
    const Footing footing = footingAt(track, station, 0);
    if (footing.obstacle == Obstacle::none) continue;
    const LaidArea* const area = areaAt(track.areas(), station.position);
    if (area != nullptr && area->surface == footing.surface) return area->id;
    const auto laysIt = [&](const Zone& zone) {
      const Span span = line.ruler().spanOf(zone.stretch);
      return track.surfaces().find(zone.surface) == footing.surface &&
             wrapped(station.s - span.from, line.length()) <= span.length();
    };
    Id last = 0;
    for (const Zone& zone : track.course().zones) last = laysIt(zone) ? zone.id : last;
    return last;
  }
  return 0;
}

/// The solid thing or quad that lies nearest along the road, if one is near.
Id blockerNear(const CentreLine& line, std::span<const Blocker> blockers, double s) {
  double nearest = 15;
  Id id = 0;
  for (const Blocker& blocker : blockers) {
    const double distance = std::abs(line.distanceAlong(s, blocker.along.from));
    if (!blocker.solid || distance >= nearest) continue;
    nearest = distance;
    id = blocker.id;
  }
  return id;
}

/// A way that is only just wide enough may still be too much for the autopilot, and only driving it tells.
void reportIfStuck(const Track& track, std::span<const Blocker> blockers, Problems& problems) {
  const IdSet via{track.routeId()};
  const Track& way = track.way(via);
  // The drive does not outlast the track.
  const std::shared_ptr<const Track> borrowed(std::shared_ptr<const Track>(), &track.main());
  const DriveReport report = driveLaps(borrowed, planRacingLine(way), 1, via);
  if (report.finished || report.end.route != track.routeId()) return;
  problems.push_back({"road-blocked", Severity::warning, report.end.s,
                      "The autopilot finds no way past what stands here. Leave it a wider gap."_tr,
                      blockerNear(track.line(), blockers, report.end.s)});
}

Problem blockedRoad(const Track& track, std::span<const Blocker> blockers, double s) {
  const Id ground = obstacleNear(track, s);
  const Id id = ground != 0 ? ground : blockerNear(track.line(), blockers, s);
  Problem problem{"road-blocked", Severity::warning, s, "No lane is left to drive here."_tr, id};
  const double edge = track.line().at(s).width / 2;
  if (indexOfId(track.course().zones, id) >= 0 && edge >= narrowestWay) {
    problem.fix = Fix("Clear the left half"_tr,
                      [id, edge](Course& course) { editById<Zone>(course, id)->across = Vec2(0.5, std::ceil(edge)); });
  }
  return problem;
}

void shortJumps(const Track& track, const Corridor& corridor, Problems& problems) {
  const CentreLine& line = track.line();
  const RacingLine plan = planRacingLine(track);
  for (const Span& leap : corridor.leaps) {
    for (int i = 0; i <= ceilToInt(leap.length() / line.sampleSpacing()); ++i) {
      const double s = line.onRoad(leap.from + i * line.sampleSpacing());
      if (!nodeAt(plan, line, s).blocked) continue;
      problems.push_back({"jump-too-short", Severity::warning, s,
                          "A car that takes the jump at {:.0f} km/h comes down here, where it cannot drive."_tr(
                              3.6 * nodeAt(plan, line, leap.from).speed),
                          obstacleNear(track, s)});
      break;
    }
  }
}

bool narrowsInOneStep(const CentreLine& line, double s) {
  constexpr double hair = 0.01;
  constexpr double harmlessStep = 1;
  const CrossSection before = line.crossSection(line.at(line.onRoad(s - hair)));
  const CrossSection after = line.crossSection(line.at(line.onRoad(s + hair)));
  return std::ranges::any_of(
      bothHands, [&](Hand hand) { return before.shoulderEdge(hand) - after.shoulderEdge(hand) > harmlessStep; });
}

}  // namespace

void blockedRoads(const Track& track, Problems& problems) {
  constexpr double sameBlock = 30;
  const Course& course = track.course();
  const auto stopsCars = [&](const Surface& surface) { return surface.effect == SurfaceEffect::hazard; };
  const auto isBarrier = [&](const auto& item) {
    const std::optional<SurfaceId> surface = track.surfaces().find(item.surface);
    return surface == SurfaceId::off || surface == SurfaceId::wall;
  };
  // Most courses have nothing that could block, and need no search.
  const std::vector<Blocker> blockers = findBlockers(track, 0);
  const bool hasSolids = std::ranges::any_of(blockers, &Blocker::solid);
  if (!hasSolids && std::ranges::none_of(track.surfaces().all(), stopsCars) &&
      std::ranges::none_of(course.zones, isBarrier) && std::ranges::none_of(course.areas, isBarrier))
    return;
  const Corridor corridor = findCorridor(track, std::vector<double>(track.line().samples().size()));
  for (const double s : std::span(corridor.blocks).first(std::min<std::size_t>(corridor.blocks.size(), mostOfAKind))) {
    Problem problem = blockedRoad(track, blockers, s);
    // A box blocks the road with its front and again with its back.
    const bool isSaid = !problems.empty() && problems.back().code == problem.code && problem.id != 0 &&
                        problems.back().id == problem.id && s - problems.back().s < sameBlock;
    if (!isSaid) problems.push_back(std::move(problem));
  }
  if (hasSolids && corridor.blocks.empty()) reportIfStuck(track, blockers, problems);
  if (!corridor.leaps.empty()) shortJumps(track, corridor, problems);
}

void hiddenStrips(const Track& track, Problems& problems) {
  for (const Zone& zone : track.course().zones) {
    if (!zone.across || zone.surface.empty()) continue;
    const double left = std::min(zone.across->x, zone.across->y);
    const double right = std::max(zone.across->x, zone.across->y);
    const std::vector<Station> stations = stationsOf(track.line(), zone);
    const double edge = std::ranges::max(stations, {}, &Station::width).width / 2;
    if (std::min(right, edge) > std::max(left, -edge)) continue;
    const double width = std::min(right > left ? right - left : narrowestWay, 2 * edge);
    const double moved = rounded(std::clamp(left, -edge, edge - width), 2);
    problems.push_back(
        {"strip-off-road", Severity::warning, stations.front().s,
         "This zone's strip of \"{}\" covers none of the road."_tr(zone.surface), zone.id,
         Fix("Move it onto the road"_tr, [id = zone.id, across = Vec2(moved, rounded(moved + width, 2))](
                                             Course& course) { editById<Zone>(course, id)->across = across; })});
  }
}

void abruptNarrowings(const Track& track, Problems& problems) {
  const double usualRamp = Zone().ramp;
  for (const Zone& zone : track.course().zones) {
    if (zone.ramp > 0 || !(zone.width || zone.shoulder)) continue;
    const Span span = track.line().ruler().spanOf(zone.stretch);
    for (const double s : {span.from, span.to}) {
      if (!narrowsInOneStep(track.line(), s)) continue;
      problems.push_back({"abrupt-narrowing", Severity::hint, track.line().onRoad(s),
                          "The road narrows in one step here, so a car at its edge runs into the end of it."_tr,
                          zone.id, Fix("Add a taper"_tr, [id = zone.id, usualRamp](Course& course) {
                            editById<Zone>(course, id)->ramp = usualRamp;
                          })});
    }
  }
}

void openedTunnels(const Track& track, Problems& problems) {
  if (track.areas().empty()) return;
  IdSet reported;
  for (const Station& station : track.line().samples()) {
    const CrossSection section = track.crossSection(station);
    if (section.cover != Cover::tunnel) continue;
    for (const Hand hand : bothHands) {
      const double offset = signOf(hand) * (section.shoulderEdge(hand) + wallThickness / 2);
      if (footingAt(track, station, offset).obstacle != Obstacle::none) continue;
      const LaidArea* const area = areaAt(track.areas(), station.beside(offset));
      if (area == nullptr || !reported.insert(area->id).second) continue;
      problems.push_back({"area-opens-tunnel", Severity::warning, station.s,
                          "This area covers a tunnel's wall, so a car can drive through that wall."_tr, area->id});
    }
  }
}

}  // namespace chicane::checks
