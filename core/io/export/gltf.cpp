#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/game_rows.h"
#include "core/io/export/gltf_file.h"
#include "core/io/export/look.h"

namespace chicane {
namespace {

constexpr Uvs wholePicture{Vec2(0, 1), Vec2(1, 1), Vec2(1, 0), Vec2(0, 0)};

/// The road's paint in one row of pixels: from edge to edge, or from the right edge outward.
Image paintAcross(const RoadQuad& quad, const RoadStyle& style, const Road& road, const Theme& theme) {
  constexpr int pixels = 256;
  Image image(pixels, 1, plainColourOf(quad, theme));
  const double from = quad.part == RoadPart::surface ? -road.width / 2 : road.width / 2;
  const double span = quad.part == RoadPart::surface ? road.width : std::max(road.shoulder, road.kerbs ? kerbWidth : 0);
  for (const Band& band : style.bands(quad.stripe)) {
    const auto pixelOf = [&](Lateral edge) {
      return firstPixel((edge.offsetFor(road.width) - from) / span * pixels, pixels);
    };
    for (int x = pixelOf(band.left); x < pixelOf(band.right); ++x) image.at(x, 0) = colourOf(band.paint, theme);
  }
  return image;
}

void addRoad(GltfFile& file, const Track& track, const Look& look) {
  const RoadStyle style(track, false);
  // Half a pixel in, so that the far edge's paint does not wrap round.
  constexpr double inset = 0.5 / 256;
  std::map<RoadPart, GltfMesh> meshes;
  for (const RoadQuad& quad : allRoadQuads(track)) {
    if (glm::length(normalOf(quad.corners)) < 1e-9) continue;
    const Theme& theme = track.themeAt(quad.s);
    GltfFile::Picture paint;
    if (quad.part == RoadPart::surface || quad.part == RoadPart::shoulder) {
      paint =
          file.picture(fmt::format("{}-{}-{}", nameOf(quad.part), look.themeAt(quad.s), static_cast<int>(quad.stripe)),
                       [&] { return paintAcross(quad, style, track.course().road, theme); });
    }
    Corners corners = quad.corners;
    if (normalOf(corners).z < 0) std::ranges::reverse(corners);
    meshes[quad.part][file.material(plainColourOf(quad, theme), paint, 1, false)].add(
        corners, {Vec2(inset, 1), Vec2(1 - inset, 1), Vec2(1 - inset, 0), Vec2(inset, 0)});
  }
  for (const auto& [part, mesh] : meshes) file.addMesh(nameOf(part), mesh, {});

  for (const Gate& gate : track.gates()) {
    file.addMarker(gateName(gate), {gate.centre.position, gate.centre.z}, gate.centre.heading, 1,
                   propertiesOf(track.course(), *track.line().anchorOf(gate.id)));
  }
  for (const Anchor& anchor : markedSections(track)) {
    const Station station = track.line().at(anchor.begin);
    file.addMarker("section", {station.position, station.z}, station.heading, 1, propertiesOf(track.course(), anchor));
  }
}

Uvs uvsOf(const Quad& quad) {
  const Vec3 along = quad.corners[1] - quad.corners[0];
  const Vec3 up = glm::cross(normalOf(quad.corners), along);
  if (quad.repeat <= 0 || glm::length(up) < 1e-12) return wholePicture;
  Uvs uvs;
  for (int i = 0; i < 4; ++i) {
    const Vec3 place = (quad.corners[i] - quad.corners[0]) / quad.repeat;
    uvs[i] = {glm::dot(place, glm::normalize(along)), 1 - glm::dot(place, glm::normalize(up))};
  }
  return uvs;
}

/// The quads of one structure share a mesh.
void addQuads(GltfFile& file, ExportJob& job, const Look& look) {
  const std::vector<Quad> quads = exportedQuads(job.track);
  GltfMesh mesh;
  for (std::size_t i = 0; i < quads.size(); ++i) {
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
  GltfFile file;
  if (!job.track.line().empty()) addRoad(file, job.track, look);
  addQuads(file, job, look);
  if (!file.hasMeshes() && job.course().route.size() > 0)
    refuse("The road is shorter than one segment, so there is no model to export."_tr);
  if (!file.hasMeshes()) refuse("The course has neither a road nor quads, so there is no model to export."_tr);
  for (const auto& [object, properties] : exportedScenery(job.track))
    file.addMarker(object.kind, {object.position, footingOf(job.track, object)}, object.heading, object.scale,
                   properties);
  noteFloatRounding(job);
  job.add(file.finish(job.course(), lowerCase(job.destination.extension().string()) == ".glb"));
}

}  // namespace chicane
