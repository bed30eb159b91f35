#include "core/base/strings.h"
#include "core/course/records/file_version.h"
#include "core/drive/starting_grid.h"
#include "core/geometry/quad_pieces.h"
#include "core/io/export/data/game_race.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/data/game_zones.h"
#include "core/io/export/gltf/gltf_road.h"
#include "core/io/export/look.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

constexpr Uvs wholePicture{Vec2(0, 1), Vec2(1, 1), Vec2(1, 0), Vec2(0, 0)};

/// Chicane's values, then the designer's own, of which one with the same name gets `own_` in front.
Properties joinedProperties(Properties properties, const Properties& own) {
  for (Property property : own) {
    while (findProperty(properties, property.name) != nullptr) property.name.insert(0, "own_");
    properties.push_back(std::move(property));
  }
  return properties;
}

/// A zone's node stands where it begins.
void addZoneMarkers(GltfFile& file, const Track& track) {
  const CentreLine& line = track.line();
  for (const Zone& zone : track.course().zones) {
    if (line.empty()) break;
    const Station station = line.at(line.onRoad(line.ruler().spanOf(zone.stretch).from));
    Properties values = prefixedProperties(zoneMembers(track, zone));
    values.push_back({"chicane_name", zone.name});
    file.addMarker("zone", {station.position, station.z}, station.heading, 1,
                   joinedProperties(values, zone.properties));
  }
}

void addAreaMarkers(GltfFile& file, const Track& track) {
  for (const Area& area : track.course().areas) {
    Box bounds;
    for (const Vec2 corner : area.corners) bounds.add(corner);
    const Properties values{{"chicane_name", area.name}, {"chicane_surface", area.surface}};
    file.addMarker("area", {bounds.centre(), earthHeightAt(track, bounds.centre())}, 0, 1,
                   joinedProperties(values, area.properties));
  }
}

void addRoadMarkers(GltfFile& file, const Track& track) {
  for (const Gate& gate : track.gates()) {
    file.addMarker(gateName(gate), {gate.centre.position, gate.centre.z}, gate.centre.heading, 1,
                   propertiesOf(track.wholeCourse(), *track.main().line().anchorOf(gate.id)));
  }
  for (const Anchor& anchor : markedSections(track)) {
    const Station station = track.line().at(anchor.begin);
    file.addMarker("section", {station.position, station.z}, station.heading, 1, propertiesOf(track.course(), anchor));
  }
}

void addRaceMarkers(GltfFile& file, const ExportJob& job) {
  const Track& track = job.track;
  const auto add = [&](std::string_view name, const Station& station, double offset, const Members& values,
                       const Properties& own) {
    file.addMarker(name, {station.beside(offset), station.z}, station.heading, 1,
                   joinedProperties(prefixedProperties(values), own));
  };
  int number = 0;
  for (const RoadPlace& slot : gridSlots(track))
    add("grid-" + std::to_string(++number), track.line().at(slot.s), slot.offset, {}, {});
  for (const Track* const route : track.routes()) {
    for (const TrafficRule& rule : route->course().traffic)
      add("traffic", route->line().at(route->line().ruler().spanOf(rule.stretch).from), 0, trafficMembers(*route, rule),
          rule.properties);
  }
  if (const std::optional<double> limit = track.course().timeLimit)
    add("clock", track.line().at(0), 0, {{"time_limit", *limit}}, {});
  if (track.branches().empty()) return;
  for (const BranchEstimate& estimate : estimateBranches(track, planRacingLine(track, job.progress), job.progress)) {
    const LaidBranch& branch = *track.findBranch(estimate.id);
    Properties own = branch.stored->properties;
    own.insert(own.begin(), {"chicane_name", branch.stored->name});
    add("branch", branch.track->line().at(0), 0, branchMembers(branch, estimate), own);
  }
}

void addSceneryMarkers(GltfFile& file, const Track& route) {
  for (const auto& [object, properties] : exportedScenery(route)) {
    file.addMarker(exportedKindOf(object), {object.position, footingOf(route, object)}, object.heading, object.scale,
                   joinedProperties(roleProperties(route.course(), object), properties));
  }
}

Uvs uvsOf(const Quad& quad) {
  Uvs uvs;
  std::ranges::transform(imageCornersOf(quad), uvs.begin(), [](Vec2 place) { return Vec2(place.x, 1 - place.y); });
  return uvs;
}

/// The quads of one structure share a mesh.
void addQuads(GltfFile& file, ExportJob& job, const Look& look) {
  const std::vector<Quad> quads = exportedQuads(job.track);
  GltfMesh mesh;
  for (std::size_t i = 0; i < quads.size(); ++i) {
    job.stopIfCancelled();
    const Quad& quad = quads[i];
    GltfFile::Picture shown;
    if (!quad.image.empty())
      shown = file.picture(look.fileOf(quad.image), [&] { return exportedImage(job, quad.image); });
    mesh[file.material(quad.colour, shown, quad.opacity, quad.oneSided)].add(quad.corners, uvsOf(quad));
    if (i + 1 < quads.size() && quads[i + 1].id == quad.id) continue;
    file.addMesh(quad.name.empty() ? "quad" : quad.name, std::exchange(mesh, {}), quad.properties);
  }
}

}  // namespace

void exportGltf(ExportJob& job) {
  const Look look(job.track);
  GltfFile file(lowerCase(job.destination.extension()) == ".glb");
  addRoadMeshes(file, job, look);
  for (const Track* const route : job.track.routes()) {
    if (!route->line().empty()) addRoadMarkers(file, *route);
    addZoneMarkers(file, *route);
  }
  addAreaMarkers(file, job.track);
  addQuads(file, job, look);
  if (!file.hasMeshes() && job.course().route.size() > 0)
    refuse("The road is shorter than one segment, so there is no model to export."_tr);
  if (!file.hasMeshes()) refuse("The course has neither a road nor quads, so there is no model to export."_tr);
  for (const Track* const route : job.track.routes()) addSceneryMarkers(file, *route);
  // A game that turns every empty node into a sprite must meet no new ones in a course that uses nothing new.
  if (fileVersionOf(job.track.wholeCourse()) > 1 && !job.track.line().empty()) addRaceMarkers(file, job);
  noteFloatRounding(job);
  job.add(file.finish(job.course()));
}

}  // namespace chicane
