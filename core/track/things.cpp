#include "core/track/things.h"

#include "core/course/kinds.h"
#include "core/course/limits.h"
#include "core/track/track.h"

namespace chicane {
namespace {

bool meetsCars(Role role) { return role != Role::scenery && role != Role::marker; }

std::vector<Thing> thingsOfLegs(const Track& way) {
  std::vector<Thing> things;
  for (const Leg& leg : way.line().legs()) {
    for (Thing thing : way.route(leg.route).things()) {
      if (thing.s < leg.span.from || thing.s > leg.span.to) continue;
      thing.s = leg.onWay(thing.s);
      things.push_back(thing);
    }
  }
  return things;
}

/// The route's own objects that a car can meet, wherever they stand.
std::vector<Placement> objectsThatMeetCars(const Track& route) {
  const auto meets = [&](std::string_view kind) {
    return meetsCars(behaviourOf(route.course(), kind).role) && !objectKindNamed(kind).spansRoad;
  };
  std::vector<Placement> objects;
  for (const SceneryRule& rule : route.course().scenery) {
    if (meets(rule.kind) && std::ssize(objects) < limits::objects)
      std::ranges::copy(sceneryOfRule(route, rule), std::back_inserter(objects));
  }
  std::ranges::copy_if(route.singleObjects(), std::back_inserter(objects), meets, &Placement::kind);
  return objects;
}

/// Where an object of another route stands on this one, as in a junction.
std::optional<Projection> placeOnOtherRoute(const Track& route, const Placement& object) {
  constexpr double sameStretch = 60;
  const Projection place = route.index().nearest(object.position, route.reach());
  if (place.distance == infinity) return std::nullopt;
  if (object.freeStanding) return place;
  const double apartByRoad =
      route.main().line().distanceAlong(route.mainDistance(place.s), route.route(object.route).mainDistance(object.s));
  const bool canMeet = route.course().games.usePlan() || std::abs(apartByRoad) < sameStretch;
  const bool onOneLevel = std::abs(route.line().at(place.s).z - object.z) < bridgeClearance;
  return canMeet && onOneLevel ? std::optional(place) : std::nullopt;
}

}  // namespace

std::vector<Thing> placeThings(const Track& track) {
  if (!track.line().legs().empty()) return thingsOfLegs(track);
  std::vector<Thing> things;
  const auto add = [&](const Placement& object, double s, double offset) {
    const Behaviour behaviour = behaviourOf(track.course(), object.kind);
    things.push_back(
        {behaviour.role, object.name(), s, offset, {object.position, object.z}, behaviour.size * object.scale / 2});
  };
  for (const Track* const route : track.routes()) {
    for (const Placement& object : objectsThatMeetCars(*route)) {
      if (route == &track) {
        if (object.byRoad) add(object, object.s, object.offset);
      } else if (const std::optional<Projection> place = placeOnOtherRoute(track, object)) {
        add(object, place->s, place->offset);
      }
    }
  }
  std::ranges::stable_sort(things, {}, &Thing::s);
  return things;
}

std::vector<const Thing*> thingsNear(const Track& track, double s, double reach) {
  const std::span<const Thing> all = track.things();
  std::vector<const Thing*> near;
  const double lap = track.line().length();
  for (const double shift : {0.0, -lap, lap}) {
    if (shift != 0 && (!track.line().closed() || 2 * reach >= lap)) break;
    for (auto thing = std::ranges::lower_bound(all, s + shift - reach, {}, &Thing::s);
         thing != all.end() && thing->s <= s + shift + reach; ++thing)
      near.push_back(&*thing);
  }
  return near;
}

}  // namespace chicane
