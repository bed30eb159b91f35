#include "core/io/export/gltf/gltf_road.h"

#include <fmt/format.h>

#include "core/base/raster.h"
#include "core/io/export/data/game_zones.h"

namespace chicane {
namespace {

/// The road's paint in one row of pixels: from edge to edge, or from the right edge outward.
Image paintAcross(const RoadQuad& quad, const Track& track, const Theme& theme) {
  constexpr int pixels = 256;
  const Road& road = track.course().road;
  Image image(pixels, 1, colourOf(quad.finish, theme, track.surfaces()));
  const bool shoulder = quad.part == RoadPart::shoulder;
  const double from = shoulder ? road.width / 2 : -road.width / 2;
  const double span = shoulder ? usualCrossSection(road).side(Hand::right).paintedWidth(theme) : road.width;
  const auto pixelOf = [&](Lateral edge) {
    return firstPixel((edge.offsetFor(road.width) - from) / span * pixels, pixels);
  };
  for (const Band& band : bandsOf(quad, road, theme)) {
    for (int x = pixelOf(band.left); x < pixelOf(band.right); ++x)
      image.at(x, 0) = colourOf(band, theme, track.surfaces());
  }
  return image;
}

/// None for a plain colour.
GltfFile::Picture pictureOfQuad(GltfFile& file, ExportJob& job, const Look& look, const RoadQuad& quad, Colour colour) {
  const Track& track = job.track;
  if (quad.bandedLanes > 0) {
    std::string name =
        fmt::format("{}-{}-{}", nameOf(quad.part), look.themeAt(track.route(quad.route).mainDistance(quad.s())),
                    static_cast<int>(quad.stripe));
    if (quad.bandedLanes != track.course().road.lanes) name += fmt::format("-{}-lanes", quad.bandedLanes);
    return file.picture(name, [&] { return paintAcross(quad, track, track.route(quad.route).themeAt(quad.s())); });
  }
  if (const ImageRef* const image = imageOf(quad.finish, track.surfaces()))
    return file.picture(look.fileOf(*image), [&] { return exportedImage(job, *image); });
  const Pattern pattern = quad.finish.pattern;
  if (pattern == Pattern::none) return {};
  return file.picture(
      fmt::format("pattern-{}-{:02x}{:02x}{:02x}", static_cast<int>(pattern), colour.r, colour.g, colour.b),
      [&] { return imageOf(pattern, colour); });
}

/// What the quad is made of, unless its part says so already.
std::optional<SurfaceId> unusualSurfaceOf(const RoadQuad& quad) {
  if (quad.part == RoadPart::surface && quad.surface == SurfaceId::road) return std::nullopt;
  if (quad.part == RoadPart::shoulder && quad.surface == SurfaceId::shoulder) return std::nullopt;
  return quad.surface;
}

}  // namespace

void addRoadMeshes(GltfFile& file, ExportJob& job, const Look& look) {
  // Half a pixel in, so that the far edge's paint does not wrap round.
  constexpr double inset = 0.5 / 256;
  constexpr Uvs acrossBands{Vec2(inset, 1), Vec2(1 - inset, 1), Vec2(1 - inset, 0), Vec2(inset, 0)};
  const Track& track = job.track;
  std::map<std::pair<RoadPart, std::optional<SurfaceId>>, GltfMesh> meshes;
  for (RoadQuad& quad : allRoadQuads(track)) {
    if (glm::length(normalOf(quad.corners)) < 1e-9) continue;
    const Colour colour = colourOf(quad.finish, track.route(quad.route).themeAt(quad.s()), track.surfaces());
    const GltfFile::Picture picture = pictureOfQuad(file, job, look, quad, colour);
    if (!quad.oneSided && normalOf(quad.corners).z < 0) {
      std::ranges::reverse(quad.corners);
      std::ranges::reverse(quad.uv);
    }
    const bool repeats = picture.texture >= 0 && quad.bandedLanes == 0;
    meshes[{quad.part, unusualSurfaceOf(quad)}][file.material(colour, picture, 1, false)].add(
        quad.corners, repeats ? quad.uv : acrossBands);
  }
  for (const auto& [kind, mesh] : meshes) {
    const auto& [part, id] = kind;
    if (!id) {
      file.addMesh(nameOf(part), mesh, {});
      continue;
    }
    const Surface& surface = track.surfaces()[*id];
    file.addMesh(fmt::format("{}-{}", nameOf(part), surface.name), mesh, prefixedProperties(surfaceMembers(surface)));
  }
}

}  // namespace chicane
