#include "core/render/top/plan.h"

#include "core/assets/art/art.h"
#include "core/render/raster/blit.h"
#include "core/render/scene/quad_look.h"
#include "core/render/top/map_ground.h"
#include "core/render/views.h"
#include "core/track/mesh/road_quad.h"
#include "core/track/mesh/road_slices.h"

namespace chicane {
namespace {

TopDownCamera cameraFitting(const Box& area, const Box& pixels) {
  const Vec2 scales = pixels.size() / glm::max(area.size(), Vec2(1));
  return {area.centre(), BinaryAngle(), pixels.centre(), std::min(scales.x, scales.y)};
}

/// With about one point for each two pixels.
void traceCentreLine(Image& image, const CentreLine& line, const TopDownCamera& camera, double thickness,
                     Colour colour) {
  const std::span<const Station> samples = line.samples();
  const std::size_t stride = std::max(1, floorToInt(2 / (camera.pixelsPerMetre() * line.sampleSpacing())));
  for (std::size_t i = 0; i + 1 < samples.size(); i += stride) {
    drawLine(image, camera.pixelOf(samples[i].position),
             camera.pixelOf(samples[std::min(i + stride, samples.size() - 1)].position), thickness, colour);
  }
}

void drawMarkers(Image& image, const Shot& shot, const TopDownCamera& camera, double radius) {
  for (const Figure& figure : shot.others) {
    drawDot(image, camera.pixelOf(figure.position), radius * 0.8, markerColourOf(figure));
  }
  drawDot(image, camera.pixelOf(shot.focus.position), radius * 1.35, rgb(0xFFFFFF));
  drawDot(image, camera.pixelOf(shot.focus.position), radius, markerColourOf(shot.focus));
}

}  // namespace

Colour markerColourOf(const Figure& figure) {
  const auto* const kind = std::ranges::find(art::carKinds, figure.kind);
  if (figure.ghost) return rgb(255, 255, 255, 150);
  if (kind == std::end(art::carKinds) && !figure.onFoot) return rgb(0x98A0B0);
  return art::carColours[kind == std::end(art::carKinds) ? 0 : kind - art::carKinds];
}

void drawGatesInPlan(Image& image, const Track& track, const TopDownCamera& camera) {
  for (const Gate& gate : track.gates()) {
    fillShape(image, camera.pixelsOf(gate.outline()), rgb(gateColour.r, gateColour.g, gateColour.b, 150));
  }
}

void drawHighlightsInPlan(Image& image, const Track& track, const Shot& shot, const TopDownCamera& camera) {
  if (shot.options.highlights.empty()) return;
  const CentreLine& line = track.line();
  const double leastReach = 4 / camera.pixelsPerMetre();
  const auto edge = [&](const SliceEnd& end, Hand hand) {
    return end.station.beside(signOf(hand) * std::max(leastReach, end.section.shoulderEdge(hand)));
  };
  const auto light = [&](const EvenSlice& slice) {
    const std::array shape{edge(slice.from, Hand::left), edge(slice.from, Hand::right), edge(slice.to, Hand::right),
                           edge(slice.to, Hand::left)};
    fillShape(image, camera.pixelsOf(shape), highlightColour);
  };
  for (const SampleRun run : track.index().runsIn(camera.areaOf(image).grown(track.reach()))) {
    for (int i = run.first; i < run.last; ++i) {
      for (const Highlight& lit : shot.options.highlights) {
        const double from = std::max(lit.from, line.samples()[i].s);
        const double to = std::min(lit.to, line.samples()[i + 1].s);
        if (from < to && lit.route == track.routeId()) forEachSlice(line, line.at(from), line.at(to), light);
      }
    }
  }
}

void drawQuadsInPlan(Image& image, const Track& track, Assets& assets, const Cutaway& cutaway,
                     const TopDownCamera& camera) {
  const Box area = camera.areaOf(image);
  std::vector<const SceneQuad*> visible;
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (area.grown(placed.radius).contains(placed.centre) && !cutaway.hides(*placed.quad)) visible.push_back(&placed);
  }
  std::ranges::stable_sort(visible, {}, [](const SceneQuad* placed) { return placed->centre.z; });
  for (const SceneQuad* const placed : visible) {
    const Quad& quad = *placed->quad;
    const std::array<Vec2, 4> pixels = camera.pixelsOf(inPlan(quad.corners));
    if (std::abs(placed->normal.z) < 0.05) {
      drawLine(image, pixels[0], pixels[1], std::max(1.0, 0.3 * camera.pixelsPerMetre()), shaded(quad.colour, -0.55));
      continue;
    }
    const std::array<Vec2, 4> uv = textureCornersOf(*placed);
    const Material material = materialOf(quad, assets, shadingOf({}, 0, quad.opacity, shadeOf(placed->normal)));
    for (const int last : {2, 3}) {
      fillTriangle(image, {pixels[0], pixels[last - 1], pixels[last]}, {uv[0], uv[last - 1], uv[last]}, material);
    }
  }
}

void drawMinimap(Image& image, const Track& track, const Shot& shot) {
  if (track.line().empty()) return;
  const double unit = image.height / 360.0;
  const Vec2 corner = Vec2(image.width, image.height) - 12 * unit;
  const TopDownCamera camera = cameraFitting(track.boundsOfRoutes(), {corner - Vec2(96, 84) * unit, corner});
  const Box lap = Box::between(camera.pixelOf(track.boundsOfRoutes().low), camera.pixelOf(track.boundsOfRoutes().high))
                      .grown(7 * unit);
  fillShape(image, {lap.low, Vec2(lap.high.x, lap.low.y), lap.high, Vec2(lap.low.x, lap.high.y)}, rgb(16, 20, 30, 170));
  for (const LaidBranch& branch : track.branches())
    traceCentreLine(image, branch.track->line(), camera, std::max(1.0, 1.4 * unit), rgb(0xA8B0C0));
  traceCentreLine(image, track.line(), camera, std::max(1.2, 2 * unit), rgb(0xF0F0F0));
  drawMarkers(image, shot, camera, std::max(1.5, 3 * unit));
}

void renderMap(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  const Vec2 size(image.width, image.height);
  const Box area = track.bounds().empty() ? Box::around(Vec2(0), 50) : track.bounds();
  const TopDownCamera camera = cameraFitting(area, {size * 0.06, size * 0.94});
  drawMapGround(image, track, shot, camera);
  for (const Track* const route : track.routes()) drawHighlightsInPlan(image, *route, shot, camera);
  if (shot.options.bare) return;
  drawQuadsInPlan(image, track, assets, shot.options.cutaway, camera);
  for (const Gate& gate : track.gates()) {
    const double reach = std::max(gate.halfWidth, 5 * (1 / camera.pixelsPerMetre()));
    drawLine(image, camera.pixelOf(gate.centre.beside(-reach)), camera.pixelOf(gate.centre.beside(reach)), 2,
             gate.number == 0 ? rgb(0xFFFFFF) : gateColour);
  }
  drawMarkers(image, shot, camera, std::max(2.0, image.height / 110.0));
}

}  // namespace chicane
