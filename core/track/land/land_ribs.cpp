#include "core/track/land/land_ribs.h"

namespace chicane {
namespace {

constexpr double usualRibSpacing = 5;
/// A longer lap gets its ribs farther apart.
constexpr double mostRibsInLap = 4000;

/// The radius of the circle that touches the centre line at the rib, and passes through a place on other road.
double roomUpTo(const LandRib& rib, const RouteProjection& other) {
  const Vec2 away = other.route->line().at(other.s).position - rib.station.position;
  const double across = glm::dot(away, rib.outward());
  return across > 1e-9 ? glm::dot(away, away) / (2 * across) : 0;
}

/// Shrinks such a circle until no road lies inside it. The neighbour of the rib before saves most of the tries.
void measureRoom(LandRib& rib, const Track& track, double mostRoom, const std::optional<RouteProjection>& likely) {
  constexpr int mostTries = 12;
  constexpr double slack = 0.25;
  constexpr double margin = 4;
  const double guess = likely ? roomUpTo(rib, *likely) : 0;
  rib.room = guess > 0 ? std::min(mostRoom, guess + margin) : mostRoom;
  const bool isGuessed = rib.room < mostRoom;
  for (int i = 0; i < mostTries && rib.room > slack; ++i) {
    const RouteProjection other = nearestRoute(track, rib.at(rib.room), rib.room - slack);
    if (other.distance == infinity) break;
    rib.room = std::min(rib.room, roomUpTo(rib, other));
    rib.neighbour = other;
  }
  if (isGuessed && !rib.neighbour) measureRoom(rib, track, mostRoom, std::nullopt);
}

std::vector<double> ribDistances(const CentreLine& line, const RibPlan& plan) {
  const Span span = plan.span;
  std::vector<double> distances{line.length()};
  for (const double inset : plan.nearEnds) distances.insert(distances.end(), {span.from + inset, span.to - inset});
  for (const double change : line.sectionChanges()) distances.insert(distances.end(), {change, change + line.length()});
  const double spacing = std::max(usualRibSpacing, line.length() / mostRibsInLap);
  for (int i = ceilToInt(span.from / spacing); i * spacing < span.to; ++i) distances.push_back(i * spacing);
  std::erase_if(distances, [&](double s) { return s < span.from + shortestSlice || s > span.to - shortestSlice; });
  distances.insert(distances.end(), {span.from, span.to});
  std::ranges::sort(distances);
  const auto repeats = std::ranges::unique(distances, [](double a, double b) { return b - a < shortestSlice / 2; });
  distances.erase(repeats.begin(), repeats.end());
  return distances;
}

}  // namespace

Basin basinBeside(const CrossSection& section, Hand hand) {
  if (section.cover == Cover::bridge) {
    const bool wet = std::ranges::count(section.sides, Beyond::water, &Roadside::beyond) > 0;
    return wet ? Basin::water : Basin::valley;
  }
  const Beyond beyond = section.side(hand).beyond;
  return beyond == Beyond::water ? Basin::water : beyond == Beyond::drop ? Basin::valley : Basin::none;
}

Upland uplandBeside(const CrossSection& section, Hand hand) {
  if (section.cover == Cover::tunnel) return Upland::tunnel;
  return section.cover == Cover::none && section.side(hand).beyond == Beyond::cliff ? Upland::cliff : Upland::none;
}

std::vector<LandRib> ribsAlong(const Track& track, const RibPlan& plan) {
  const CentreLine& line = track.line();
  std::vector<LandRib> ribs;
  for (const double along : ribDistances(line, plan)) {
    // The last rib belongs to the road before it, and every other to the road after it.
    const bool last = along >= plan.span.to - shortestSlice / 2;
    const bool secondLap = last ? along > line.length() + shortestSlice : along >= line.length();
    const Station station = line.at(secondLap ? along - line.length() : along);
    const double within = station.s + (last ? -shortestSlice : shortestSlice);
    const std::optional<RouteProjection> likely = ribs.empty() ? std::nullopt : ribs.back().neighbour;
    LandRib& rib = ribs.emplace_back(LandRib{station, line.crossSection(station, within), plan.hand, along});
    rib.edge = paintedEdge(rib.section, plan.hand, track.themeAt(within));
    rib.fromEnd = plan.endless ? infinity : std::min(along - plan.span.from, plan.span.to - along);
    measureRoom(rib, track, plan.mostRoom, likely);
  }
  return ribs;
}

double smoothNoise(double at, int seed) {
  const int whole = floorToInt(at);
  return mix(noise(whole, seed), noise(whole + 1, seed), glm::smoothstep(0.0, 1.0, at - whole));
}

}  // namespace chicane
