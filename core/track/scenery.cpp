#include "core/track/scenery.h"

#include "core/course/limits.h"
#include "core/course/object_kinds.h"
#include "core/track/track.h"
#include "core/track/ways.h"

namespace chicane {
namespace {

/// Free-standing objects farther from the road than this are left out of the road view.
constexpr double roadsideReach = 150;
constexpr double gantrySpan = 16;
/// The rounding of a place's fraction must not add an object at the end of a rule.
constexpr double placeRounding = 0.01;
/// An object right on the shoulder's edge is not on the road.
constexpr double edgeSlack = 0.05;

Placement beside(const Track& track, const Station& station, double offset) {
  return {.s = station.s,
          .offset = offset,
          .position = station.beside(offset),
          .z = station.z,
          .heading = station.heading,
          .route = track.routeId()};
}

/// A rule puts nothing in a tunnel, in water or on a hazard, nor beside a bridge, inside a cliff or over a drop.
bool hasFooting(const Track& track, const Station& station, const Placement& object) {
  const CrossSection section = track.crossSection(station);
  if (section.cover == Cover::tunnel) return false;
  const Roadside& side = section.side(handOf(object.offset));
  const bool onRoadside = section.beyondShoulder(object.offset) <= (side.walls ? wallThickness : edgeSlack);
  if (!onRoadside && (section.cover == Cover::bridge || side.beyond != Beyond::ground)) return false;
  const SurfaceId surface = track.surfaceAt(station, object.offset);
  return surface != SurfaceId::water && track.surfaces()[surface].effect != SurfaceEffect::hazard;
}

/// Whether the object stands nearer to another stretch, on a side of it that has water.
bool isInOtherWater(const Track& track, const Placement& object) {
  if (track.isUniform() || !track.course().games.usePlan()) return false;
  const RouteProjection other = nearestRoute(track, object.position, std::abs(object.offset) - 1);
  if (other.distance == infinity) return false;
  const CrossSection section = other.route->crossSection(other.route->line().at(other.s));
  return section.side(handOf(other.offset)).beyond == Beyond::water && section.beyondShoulder(other.offset) > 0;
}

/// On the hill over a tunnel, or put under a bridge by the designer.
bool isClearOfCover(const Placement& object, const Station& road, Cover cover) {
  if (cover == Cover::tunnel) return object.z - road.z >= bridgeClearance;
  return cover == Cover::bridge && object.number < 0 && road.z - object.z >= bridgeClearance;
}

double offsetInRule(const Track& track, const Station& station, const SceneryRule& rule, int number) {
  const double stray = noise(rule.seed, number, 1);
  if (rule.side == Side::road)
    return rule.offset + (number % rule.abreast - (rule.abreast - 1) / 2.0) * rule.gap + rule.jitter * (2 * stray - 1);
  const Hand hand = number % 2 == 0 ? Hand::left : Hand::right;
  return signOf(hand) * (track.crossSection(station).shoulderEdge(hand) + rule.offset + rule.jitter * stray);
}

/// The rule's objects on one lap's worth of its stretch: `shift` is the lap's length for the part past the start line.
void placeRule(std::vector<Placement>& placed, const Track& track, const SceneryRule& rule, double from, double to,
               double shift) {
  const Span stretch = track.line().ruler().spanOf(rule.stretch);
  const int count = ceilToInt((stretch.to - stretch.from - placeRounding) / rule.spacing);
  const int first = std::max(0, floorToInt((from + shift - rule.jitter - stretch.from) / rule.spacing));
  const int end = std::min(count, ceilToInt((to + shift + rule.jitter - stretch.from) / rule.spacing) + 1);
  const int inRow = rule.objectsInRow();
  for (int number = inRow * first; number < inRow * end; ++number) {
    if (rule.side == (number % 2 == 0 ? Side::right : Side::left) ||
        std::ranges::count(rule.skip, number, &SkippedObject::number) > 0)
      continue;
    const int row = number / inRow;
    const double stray = rule.jitter * (2 * noise(rule.seed, number, 0) - 1);
    const double s =
        std::max(stretch.from, std::min(stretch.from + row * rule.spacing + stray, stretch.to - 1e-6)) - shift;
    if (s < from || s >= to) continue;

    const Station station = track.line().at(s);
    Placement object = beside(track, station, offsetInRule(track, station, rule, number));
    object.kind = rule.kind;
    object.source = rule.id;
    object.number = number;
    object.scale = rule.scale;
    const auto hasRoom = [&] {
      return !(rule.avoidRoad && standsOnRoad(track, object)) && hasFooting(track, station, object) &&
             !isInOtherWater(track, object);
    };
    if (rule.side == Side::road || hasRoom()) placed.push_back(object);
  }
}

void placeRules(std::vector<Placement>& placed, const Track& track, double from, double to) {
  if (track.line().empty()) return;
  for (const SceneryRule& rule : track.course().scenery) {
    // No picture could show more.
    if (std::ssize(placed) >= limits::objects) return;
    placeRule(placed, track, rule, from, to, 0);
    if (track.line().closed()) placeRule(placed, track, rule, from, to, track.line().length());
  }
}

Placement placeFreeStanding(const Track& track, const SceneryObject& object) {
  const Vec2 position(object.x, object.y);
  const Projection road = track.index().nearest(position, roadsideReach);
  return {.byRoad = road.distance < roadsideReach,
          .s = road.s,
          .offset = road.offset,
          .position = position,
          .z = object.z,
          .freeStanding = true};
}

/// Empty for a gate that has none.
std::string_view gantryOver(const Gate& gate, const Course& course) {
  if (gate.number > 0) return course.checkpointGantries ? checkpointGantryKind.name : "";
  // A branch's twin of the start has only its line.
  if (course.route.ends) return "";
  const auto hasOwnSprite = [&](const ObjectKind& kind) {
    return std::ranges::count(course.sprites, kind.name, &SpriteSheet::kind) > 0;
  };
  const bool isFinish = gate.isFinish && (hasOwnSprite(finishGantryKind) || !hasOwnSprite(gantryKind));
  return isFinish ? finishGantryKind.name : gantryKind.name;
}

void addSceneryIn(std::vector<Placement>& placed, const Track& track, const Box& area) {
  double reach = 0;
  for (const SceneryRule& rule : track.course().scenery)
    reach = std::max(reach, std::abs(rule.offset) + rule.jitter + (rule.abreast - 1) * rule.gap / 2);
  // A table that winds over itself hundreds of times must not cost the square of its length in every picture.
  constexpr double mostRoad = 30'000;
  double roadLeft = std::max(mostRoad, area.size().x * area.size().y / 100);
  for (const SampleRun run : track.index().runsIn(area.grown(track.reach() + reach))) {
    const double from = track.line().samples()[run.first].s;
    const double to = std::min(track.line().samples()[run.last].s, from + roadLeft);
    if (to > from) placeRules(placed, track, from, to);
    roadLeft -= to - from;
  }
  std::ranges::copy(track.singleObjects(), std::back_inserter(placed));
}

bool standsOnRoute(const Track& route, const Placement& object) {
  return std::ranges::any_of(stretchesUnder(route, object.position), [&](const Projection& road) {
    const Station station = route.line().at(road.s);
    const CrossSection section = route.crossSection(station);
    return road.distance < section.shoulderEdge(handOf(road.offset)) - edgeSlack &&
           !isClearOfCover(object, station, section.cover);
  });
}

}  // namespace

std::vector<Placement> placeSingleObjects(const Track& track) {
  std::vector<Placement> placed;
  if (!track.line().legs().empty()) return placed;
  for (const Gate& gate : track.gates()) {
    const std::string_view kind = gantryOver(gate, track.course());
    if (kind.empty()) continue;
    placed.push_back(beside(track, gate.centre, 0));
    placed.back().kind = kind;
    placed.back().scale = 2 * gate.halfWidth / gantrySpan;
  }
  for (const SceneryObject& object : track.course().objects) {
    const std::optional<double> s = track.line().distanceOf(object.at);
    Placement placement =
        s ? beside(track, track.line().at(track.line().onRoad(*s)), object.offset) : placeFreeStanding(track, object);
    placement.kind = object.kind;
    placement.motion = object.motion;
    placement.source = object.id;
    placement.heading += radians(object.heading);
    placement.scale = object.scale;
    placed.push_back(placement);
  }
  return placed;
}

std::vector<Placement> sceneryAlong(const Track& track, double from, double to) {
  std::vector<Placement> placed;
  placeRules(placed, track, from, to);
  std::ranges::copy_if(track.singleObjects(), std::back_inserter(placed),
                       [&](const Placement& object) { return object.byRoad && object.s >= from && object.s < to; });
  return placed;
}

std::vector<Placement> sceneryIn(const Track& track, const Box& area) {
  std::vector<Placement> placed;
  for (const Track* const route : track.routes()) addSceneryIn(placed, *route, area);
  std::erase_if(placed, [&](const Placement& object) { return !area.contains(object.position); });
  return placed;
}

std::vector<Placement> sceneryOfRule(const Track& track, const SceneryRule& rule) {
  const CentreLine& line = track.line();
  std::vector<Placement> placed;
  if (line.empty()) return placed;
  placeRule(placed, track, rule, 0, line.length(), 0);
  if (line.closed()) placeRule(placed, track, rule, 0, line.length(), line.length());
  return placed;
}

Result<std::vector<Placement>> allScenery(const Track& track) {
  std::vector<Placement> placed;
  for (const SceneryRule& rule : track.course().scenery) {
    std::ranges::copy(sceneryOfRule(track, rule), std::back_inserter(placed));
    if (std::ssize(placed) > limits::exportedObjects)
      return failure(
          "the scenery rules place more than {} objects, which is the most that an export lists; give them a wider spacing"_tr(
              limits::exportedObjects));
  }
  std::ranges::copy(track.singleObjects(), std::back_inserter(placed));
  return placed;
}

bool standsOnRoad(const Track& track, const Placement& object) {
  return std::ranges::any_of(track.routes(), [&](const Track* route) {
    if (route != &track || track.course().games.usePlan()) return standsOnRoute(*route, object);
    // Of its own route, a pseudo-3D game knows only the stretch that the object belongs to.
    return object.byRoad && track.crossSection(track.line().at(object.s)).beyondShoulder(object.offset) < -edgeSlack;
  });
}

}  // namespace chicane
