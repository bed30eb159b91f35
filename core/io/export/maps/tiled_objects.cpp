#include "core/io/export/maps/tiled_objects.h"

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/course/kinds.h"
#include "core/course/records/file_version.h"
#include "core/drive/autopilot/waypoints.h"
#include "core/drive/starting_grid.h"
#include "core/io/export/data/game_data.h"
#include "core/io/export/data/game_race.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/data/game_zones.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

class TiledLayers {
 public:
  TiledLayers(XmlElement map, const Track& track, const GameTerrain& terrain)
      : map_(map), group_(map), track_(track), line_(track.line()), terrain_(terrain) {}

  int addAll() {
    addRoad();
    addScenery();
    // These come last, so that the others keep their ids.
    if (hasExtraTiledLayers(track_.wholeCourse())) {
      addCrossSections();
      addZones();
      addSurfaces();
      addRows();
      addThemes();
    }
    const RacingLine plan = planRacingLine(track_);
    layer("waypoints");
    addWaypoints(track_, plan);
    addGrid();
    addTraffic();
    for (const BranchEstimate& estimate : estimateBranches(track_, plan)) addBranch(estimate);
    map_.set("nextlayerid", layers_ + 1);
    return objects_ + 1;
  }

 private:
  void layer(const char* name) { group_ = map_.child("objectgroup").set("id", ++layers_).set("name", name); }

  XmlElement object(std::string_view kind, std::string_view name, Vec2 place) {
    const Vec2 at = terrain_.inCells(place);
    return group_.child("object")
        .set("id", ++objects_)
        .set("name", name)
        .set("type", kind)
        .set("x", at.x)
        .set("y", at.y);
  }

  std::string pointsOf(std::span<const Vec2> places) const {
    std::vector<std::string> points;
    for (const Vec2 place : places) {
      const Vec2 at = terrain_.inCells(place) - terrain_.inCells(places.front());
      points.push_back(fmt::format("{},{}", decimal(at.x, 3), decimal(at.y, 3)));
    }
    return fmt::format("{}", fmt::join(points, " "));
  }

  void polygon(std::string_view kind, std::string_view name, std::span<const Vec2> corners, Properties properties,
               const Properties& own) {
    XmlElement element = object(kind, name, corners.empty() ? Vec2(0) : corners.front());
    addTiledProperties(element, std::move(properties), own);
    element.child("polygon").set("points", pointsOf(corners));
  }

  static void asPoint(XmlElement element, Properties properties, const Properties& own) {
    addTiledProperties(element, std::move(properties), own);
    element.child("point");
  }

  void addRoad() {
    layer("centre line");
    std::vector<Vec2> places;
    for (const Station& station : line_.samples()) places.push_back(station.position);
    // Tiled would fill a polygon, so a lap is a line that ends where it began.
    object("centre-line", "", places.front()).child("polyline").set("points", pointsOf(places));

    layer("gates");
    addGatesOf(track_);

    layer("sections");
    for (const Anchor& anchor : markedSections(track_)) {
      asPoint(object("section", "", line_.at(anchor.begin).position),
              {{"s", rounded(anchor.begin, 6)}, {"length", rounded(anchor.end - anchor.begin, 6)}},
              propertiesOf(track_.course(), anchor));
    }
  }

  void addScenery() {
    layer("scenery");
    group_.set("visible", 0);
    addSceneryOf(track_);
  }

  void addGatesOf(const Track& route) {
    for (const Gate& gate : route.gates()) {
      polygon(gateKind(gate), gateName(gate), gate.outline(), {{"number", static_cast<double>(gate.number)}},
              propertiesOf(track_.course(), *line_.anchorOf(gate.id)));
    }
  }

  void addSceneryOf(const Track& route) {
    for (const auto& [placement, own] : exportedScenery(route)) {
      Properties properties = roleProperties(route.course(), placement);
      properties.insert(properties.begin(), {"scale", rounded(placement.scale, 6)});
      asPoint(
          object(exportedKindOf(placement), "", placement.position).set("rotation", compassDegrees(placement.heading)),
          std::move(properties), own);
    }
  }

  void addWaypoints(const Track& route, const RacingLine& plan) {
    int number = 0;
    for (const int i : waypointsOf(plan, route.line())) {
      const Members members = waypointMembers(route.line().samples()[i], plan.nodes[i]);
      asPoint(object("waypoint", std::to_string(++number), plan.nodes[i].position), prefixedProperties(members), {});
    }
  }

  void addGrid() {
    layer("grid");
    int number = 0;
    for (const RoadPlace& slot : gridSlots(track_)) {
      const Station station = line_.at(slot.s);
      asPoint(object("grid-slot", std::to_string(++number), station.beside(slot.offset))
                  .set("rotation", compassDegrees(station.heading)),
              prefixedProperties(gridSlotMembers(track_, slot)), {});
    }
  }

  void addTraffic() {
    if (!track_.course().traffic.empty()) layer("traffic");
    addTrafficOf(track_);
  }

  void addTrafficOf(const Track& route) {
    for (const TrafficRule& rule : route.course().traffic) {
      Properties properties = prefixedProperties(trafficMembers(route, rule));
      properties.push_back({"chicane_vehicles", fmt::to_string(fmt::join(kindsOf(rule), ","))});
      polygon("traffic", "", outlineOfSpan(route.line(), route.line().ruler().spanOf(rule.stretch)),
              std::move(properties), rule.properties);
    }
  }

  /// One layer holds all that belongs to it.
  void addBranch(const BranchEstimate& estimate) {
    const LaidBranch& branch = *track_.findBranch(estimate.id);
    const Track& route = *branch.track;
    layer(fmt::format("branch {}", &branch - track_.branches().data() + 1).c_str());
    std::vector<Vec2> places;
    for (const Station& station : route.line().samples()) places.push_back(station.position);
    XmlElement centre = object("branch", branch.stored->name, places.front());
    addTiledProperties(centre, prefixedProperties(branchMembers(branch, estimate)), branch.stored->properties);
    centre.child("polyline").set("points", pointsOf(places));
    addGatesOf(route);
    addWaypoints(route, estimate.line);
    addZonesOf(route);
    addTrafficOf(route);
    addSceneryOf(route);
  }

  void addCrossSections() {
    layer("cross sections");
    group_.set("visible", 0);
    for (const EvenSection& even : evenSections(line_)) {
      Properties properties = prefixedProperties(crossSectionMembers(track_, even));
      for (const Hand hand : bothHands) {
        const char* const prefix = hand == Hand::left ? "chicane_left_" : "chicane_right_";
        std::ranges::move(prefixedProperties(roadsideMembers(track_, even, hand), prefix),
                          std::back_inserter(properties));
      }
      polygon("cross-section", "", outlineOfSpan(line_, even.span), std::move(properties), {});
    }
  }

  void addZones() {
    if (!track_.course().zones.empty()) layer("zones");
    addZonesOf(track_);
  }

  void addZonesOf(const Track& route) {
    for (const Zone& zone : route.course().zones) {
      polygon("zone", zone.name, outlineOfSpan(route.line(), route.line().ruler().spanOf(zone.stretch)),
              prefixedProperties(zoneMembers(route, zone)), zone.properties);
    }
  }

  Properties surfaceProperties(SurfaceId id) const {
    const Surface& surface = track_.surfaces()[id];
    Properties properties = prefixedProperties(surfaceMembers(surface));
    properties.insert(properties.begin(), {"chicane_surface", surface.name});
    return properties;
  }

  void addSurfaces() {
    const std::vector<SurfaceOutline> outlines = zoneSurfaceOutlines(line_);
    if (!outlines.empty()) layer("surfaces");
    for (const SurfaceOutline& outline : outlines)
      polygon("surface", track_.surfaces()[outline.surface].name, outline.corners, surfaceProperties(outline.surface),
              {});

    if (!track_.course().areas.empty()) layer("areas");
    for (const Area& area : track_.course().areas) {
      polygon("area", area.name, area.corners,
              surfaceProperties(track_.surfaces().find(area.surface).value_or(SurfaceId::off)), area.properties);
    }
  }

  /// Those that have a name, a rise or a leave.
  void addRows() {
    if (!track_.course().route.isTable()) return;
    bool first = true;
    for (const Anchor& anchor : line_.anchors()) {
      const Row& row = track_.course().route.rows()[anchor.index];
      if (row.name.empty() && row.rise == 0 && !row.leave) continue;
      if (std::exchange(first, false)) layer("rows");
      Properties properties{{"chicane_s", rounded(anchor.begin, 6)},
                            {"chicane_length", rounded(anchor.end - anchor.begin, 6)},
                            {"chicane_rise", row.rise}};
      if (row.leave) properties.push_back({"chicane_leave", static_cast<double>(*row.leave)});
      asPoint(object("row", row.name, line_.at(anchor.begin).position), std::move(properties), {});
    }
  }

  void addThemes() {
    layer("themes");
    const std::span<const ThemeStretch> stretches = track_.themes();
    for (std::size_t i = 0; i < stretches.size(); ++i) {
      const ThemeStretch& stretch = stretches[i];
      if (i + 1 < stretches.size() && stretches[i + 1].begin <= stretch.begin) continue;
      Properties properties = prefixedProperties(themePaintMembers(*stretch.theme));
      properties.insert(properties.begin(), {"chicane_s", rounded(stretch.begin, 6)});
      asPoint(object("theme", stretch.theme->name, line_.at(stretch.begin).position), std::move(properties), {});
    }
  }

  XmlElement map_;
  XmlElement group_;
  const Track& track_;
  const CentreLine& line_;
  const GameTerrain& terrain_;
  int layers_ = 1;
  int objects_ = 0;
};

}  // namespace

void addTiledProperties(XmlElement owner, Properties all, const Properties& own) {
  for (Property property : own) {
    while (findProperty(all, property.name) != nullptr) property.name.insert(0, "own_");
    all.push_back(std::move(property));
  }
  if (all.empty()) return;
  XmlElement list = owner.child("properties");
  for (const Property& property : all) {
    const auto* const number = std::get_if<double>(&property.value);
    const bool whole = number != nullptr && *number == std::floor(*number) && std::abs(*number) < 2e9;
    const char* const type = whole                                          ? "int"
                             : number != nullptr                            ? "float"
                             : std::holds_alternative<bool>(property.value) ? "bool"
                                                                            : "string";
    list.child("property")
        .set("name", property.name)
        .set("type", type)
        .set("value", propertyText(property.value, [](std::string_view text) { return std::string(text); }));
  }
}

bool hasExtraTiledLayers(const Course& course) { return fileVersionOf(course) > 1; }

Properties tiledGroundProperties(const Track& track) {
  Properties properties;
  if (track.course().road.offCourse == OffCourse::slows)
    properties.push_back({"chicane_off_course", std::string("slows")});
  if (const std::optional<double> limit = track.course().timeLimit)
    properties.push_back({"chicane_time_limit", *limit});
  for (const Surface& surface : track.surfaces().all()) {
    const auto isThis = [&](const OwnSurface& own) { return lowerCase(own.name) == lowerCase(surface.name); };
    if (std::ranges::none_of(track.course().surfaces, isThis)) continue;
    std::ranges::move(prefixedProperties(surfaceMembers(surface), fmt::format("chicane_surface_{}_", surface.name)),
                      std::back_inserter(properties));
  }
  return properties;
}

int addTiledObjects(XmlElement map, const Track& track, const GameTerrain& terrain) {
  return TiledLayers(map, track, terrain).addAll();
}

}  // namespace chicane
