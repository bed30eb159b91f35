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

}  // namespace

std::vector<Thing> placeThings(const Track& track) {
  if (!track.line().legs().empty()) return thingsOfLegs(track);
  std::vector<Thing> things;
  const auto add = [&](const Placement& object) {
    const Behaviour behaviour = behaviourOf(track.course(), object.kind);
    if (!object.byRoad || !meetsCars(behaviour.role) || objectKindNamed(object.kind).spansRoad) return;
    things.push_back({behaviour.role,
                      object.name(),
                      object.s,
                      object.offset,
                      {object.position, object.z},
                      behaviour.size * object.scale / 2});
  };
  for (const SceneryRule& rule : track.course().scenery) {
    if (meetsCars(behaviourOf(track.course(), rule.kind).role) && std::ssize(things) < limits::objects)
      std::ranges::for_each(sceneryOfRule(track, rule), add);
  }
  std::ranges::for_each(track.singleObjects(), add);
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
