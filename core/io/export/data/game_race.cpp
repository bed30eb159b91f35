#include "core/io/export/data/game_race.h"

#include "core/course/kinds.h"
#include "core/course/records/records.h"
#include "core/drive/autopilot/waypoints.h"
#include "core/drive/starting_grid.h"
#include "core/geometry/traffic_lanes.h"
#include "core/io/export/data/game_rows.h"

namespace chicane {

Members gridSlotMembers(const Track& track, const RoadPlace& slot) {
  const Station station = track.line().at(slot.s);
  return {{"x", station.beside(slot.offset).x, "Metres east."},
          {"y", station.beside(slot.offset).y, "Metres north."},
          {"z", station.z, "Metres up."},
          {"heading", compassDegrees(station.heading), "Degrees clockwise from north, from 0 up to 360."},
          {"s", slot.s, "Metres along the centre line."},
          {"offset", slot.offset, "Metres right of the centre line."}};
}

Members trafficMembers(const Track& route, const TrafficRule& rule) {
  const CentreLine& line = route.line();
  const Span span = line.empty() ? Span{} : line.ruler().spanOf(rule.stretch);
  const int laneCount = line.empty() ? 1 : trafficLaneCount(line, rule);
  const Lanes lanes = lanesOf(rule, laneCount, route.wholeCourse());
  const auto describeKind = [](const std::string& kind) {
    return Members{{"kind", kind, "With the theme, it names a sprite of the art export."}};
  };
  return {{"from_s", span.from, "Where it begins, in metres along the centre line."},
          {"to_s", span.to > line.length() + 1e-6 ? span.to - line.length() : span.to,
           "Where it ends. Less than from_s if it crosses the start line."},
          {"length_m", span.length(), "Along the centre line."},
          {"density", rule.density, "Cars for each kilometre."},
          {"speed", rule.speed, "Metres a second."},
          {"oncoming", rule.oncoming, "The cars drive the other way."},
          {"lanes", laneCount, "How many lanes the road has where the rule begins, and at least 2."},
          {"first_lane", lanes.first, "The leftmost of those that the cars use, from 1."},
          {"last_lane", lanes.last, "The rightmost."},
          {"seed", rule.seed, "For a game that deals the cars at random."},
          {"vehicles", dataList(kindsOf(rule), describeKind), "The kinds to choose from."},
          propertiesMember(rule.properties)};
}

Members waypointMembers(const Station& station, const RacingNode& node) {
  return {{"s", station.s, "Metres along the centre line."},
          {"x", node.position.x, "Metres east."},
          {"y", node.position.y, "Metres north."},
          {"z", station.z, "Metres up."},
          {"speed", node.speed, "Metres a second."},
          {"width", station.width, "The road's, in metres."},
          {"offset", node.offset, "Metres right of the middle of that width."}};
}

std::string keyOfRole(Role role) { return std::string(roleOptions[OptionalEnum<Role>(role).index].key); }

Members kindMembers(const Course& course, const std::string& name) {
  const Behaviour behaviour = behaviourOf(course, name);
  return {
      {"name", name, "As the kind of an object."},
      {"role", keyOfRole(behaviour.role), "scenery, solid, pickup, hazard or marker."},
      {"size", behaviour.size, "Metres across, at a scale of 1."},
      {"properties", propertiesOfObject(course, name, {}), "The defaults, which each object's properties include."}};
}

Members branchMembers(const LaidBranch& branch, const BranchEstimate& estimate) {
  const CentreLine& main = branch.track->main().line();
  return {{"name", branch.stored->name, "The branch's name, or empty."},
          {"kind", std::string(branchKindOptions[static_cast<int>(branch.stored->kind)].key), "route or pit."},
          {"from_s", main.distanceOf(branch.stored->from).value_or(0),
           "Where it leaves the main road, in metres along that."},
          {"to_s", main.distanceOf(branch.stored->to).value_or(0),
           "Where it joins. Less than from_s if it crosses the start line."},
          {"length_m", branch.track->line().length(), "Of its own centre line, along which all its lists count s."},
          {"saves_s", rounded(estimate.saves.value_or(0), 3),
           "Seconds that the autopilot saves by it. Below 0 it costs time."}};
}

std::vector<std::string> exportedKindNames(const Course& course) {
  std::vector<std::string> names;
  names.reserve(course.kinds.size());
  for (const OwnKind& kind : course.kinds) names.push_back(kind.name);
  for (const ObjectKind& kind : roadKinds) {
    const bool used = std::ranges::count(course.objects, kind.name, &SceneryObject::kind) > 0 ||
                      std::ranges::count(course.scenery, kind.name, &SceneryRule::kind) > 0;
    if (used && std::ranges::count(names, kind.name) == 0) names.emplace_back(kind.name);
  }
  return names;
}

Properties roleProperties(const Course& course, const Placement& object) {
  const Behaviour behaviour = behaviourOf(course, object.kind);
  if (behaviour.role == Role::scenery) return {};
  return {{"chicane_role", keyOfRole(behaviour.role)}, {"chicane_size", behaviour.size}};
}

DataList gridList(const Track& track) {
  return dataList(gridSlots(track), [&track](const RoadPlace& slot) { return gridSlotMembers(track, slot); });
}

DataList trafficList(const Track& route) {
  return dataList(route.course().traffic.items(),
                  [&route](const TrafficRule& rule) { return trafficMembers(route, rule); });
}

DataList waypointList(const Track& route, const RacingLine& plan) {
  using Waypoint = std::pair<Station, RacingNode>;
  std::vector<Waypoint> waypoints;
  for (const int i : waypointsOf(plan, route.line())) waypoints.emplace_back(route.line().samples()[i], plan.nodes[i]);
  return dataList(std::move(waypoints), [](const Waypoint& each) { return waypointMembers(each.first, each.second); });
}

DataList kindList(const Track& track) {
  return dataList(exportedKindNames(track.wholeCourse()),
                  [&track](const std::string& name) { return kindMembers(track.course(), name); });
}

DataList branchOffsetList(const LaidBranch& branch) {
  struct Beside {
    int segment = 0;
    double s = 0;
    Vec2 apart{0};
  };
  const CentreLine& main = branch.track->main().line();
  const CentreLine& own = branch.track->line();
  std::vector<Beside> all;
  if (const std::optional<Span>& span = branch.bypassed) {
    for (int i = ceilToInt(span->from / main.segmentLength() - 1e-6);
         i <= floorToInt(span->to / main.segmentLength() + 1e-6); ++i) {
      if (!main.closed() && i == std::ssize(main.segments())) break;
      const int segment = i % static_cast<int>(main.segments().size());
      const Station road = main.at(segment * main.segmentLength());
      const Station there = own.at(clamp01((i * main.segmentLength() - span->from) / span->length()) * own.length());
      all.push_back({segment, there.s, {road.offsetOf(there.position), there.z - road.z}});
    }
  }
  return dataList(std::move(all), [](const Beside& each) -> Members {
    return {{"segment", each.segment, "A segment of the main road, from 0."},
            {"s", each.s, "The place along the branch that corresponds to its beginning."},
            {"offset", each.apart.x, "How far right of the main road that place lies, in metres."},
            {"height", each.apart.y, "How far above it."}};
  });
}

}  // namespace chicane
