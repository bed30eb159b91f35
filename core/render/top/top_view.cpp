#include "core/render/top/top_view.h"

#include "core/render/raster/blit.h"
#include "core/render/roof_fade.h"
#include "core/render/theme_blend.h"
#include "core/render/top/painted_ground.h"
#include "core/render/top/plan.h"
#include "core/render/top/tilted_view.h"
#include "core/render/views.h"
#include "core/track/ground/terrain.h"

namespace chicane {
namespace {

/// Raw cells are always seen from above.
bool isTilted(const Shot& shot) { return shot.options.tilted && !shot.options.rawCells && !shot.options.bare; }

Palette cellPalette(const ThemeBlend& themes, const ViewOptions& options) {
  const std::array surfaces{themes.colour(&Theme::groundA),
                            themes.colour(options.bare ? &Theme::groundB : &Theme::shoulderA),
                            themes.colour(&Theme::roadA), themes.colour(&Theme::wall)};
  Palette palette{};
  for (int cell = 0; cell < std::ssize(palette); ++cell) {
    const int gate = options.bare ? 0 : gateCodeOf(cell);
    palette[cell] = mix(surfaces[static_cast<int>(terrainKindOf(cell))], gate == 1 ? rgb(0xFFFFFF) : gateColour,
                        gate == 0 ? 0 : 0.7);
  }
  return palette;
}

void drawFromAbove(Image& image, const TopDownCamera& camera, const Sprite& sprite, Vec2 place, double heading,
                   double scale, const Shading& shading = {}) {
  drawTurned(image, sprite.topFrame(), camera.pixelOf(place), sprite.topWidth * scale * camera.pixelsPerMetre(),
             heading - headingOf(camera.forward()), shading);
}

/// A figure under a bridge shows faintly through it, and so does one in a tunnel whose roof is whole.
Shading shadingFromAbove(const Track& track, const Figure& figure, const Figure& focus) {
  const bool covered = std::ranges::any_of(stretchesUnder(track, figure.position), [&](const Projection& road) {
    return track.line().at(road.s).z - figure.position.z >= bridgeClearance;
  });
  if (figure.ghost || covered) return {.opacity = weightOf(ghostOpacity)};
  if (distanceToTunnel(track.route(figure.route), figure.s) > 0) return {};
  const double roof = RoofFade(track, focus).opacityAt(glm::distance(figure.position, focus.position));
  return {.opacity = weightOf(std::clamp(2 * (1 - roof), ghostOpacity, 1.0))};
}

void drawObjectsFromAbove(Image& image, const Track& track, Assets& assets, const Shot& shot,
                          const TopDownCamera& camera) {
  constexpr double largestOverhang = 14;
  for (const Placement& object : sceneryIn(track, camera.areaOf(image).grown(largestOverhang))) {
    if (!isShown(object, track.course(), shot)) continue;
    const Sprite& sprite = assets.sprite(track.course(), object.kind, track.route(object.route).themeAt(object.s));
    drawFromAbove(image, camera, sprite, object.position, object.heading, object.scale);
  }
  const Theme& theme = track.route(shot.focus.route).themeAt(shot.focus.s);
  for (const Figure& figure : shot.others) {
    drawFromAbove(image, camera, assets.sprite(track.course(), figure.kind, theme), figure.position,
                  figure.heading + figure.spin, 1, shadingFromAbove(track, figure, shot.focus));
  }
  drawFromAbove(image, camera, assets.sprite(track.course(), shot.focus.kind, theme), shot.focus.position,
                headingOf(camera.forward()) + shot.focus.spin, 1, shadingFromAbove(track, shot.focus, shot.focus));
}

}  // namespace

std::optional<Vec2> placeInTopDownView(const Shot& shot, Vec2 size, Vec2 pixel) {
  if (isTilted(shot)) return TiltedCamera(shot, size).placeOf(pixel);
  return topDownCamera(shot, roundToInt(size.x), roundToInt(size.y)).placeOf(pixel);
}

TopDownCamera topDownCamera(const Shot& shot, int width, int height) {
  constexpr double metresHigh = 60;
  const double zoom = std::clamp(shot.options.zoom, leastTopDownZoom, mostTopDownZoom);
  return {shot.focus.position, BinaryAngle(shot.focus.heading), Vec2(width * 0.5, height * 0.7),
          std::max<double>(height, width / 4.0) / metresHigh * zoom};
}

void renderTopDown(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  if (isTilted(shot)) return renderTilted(image, track, assets, shot);
  const TopDownCamera camera = topDownCamera(shot, image.width, image.height);
  if (shot.options.bare || shot.options.rawCells) {
    drawTurnedGrid(image, track.terrain(), camera, cellPalette(themeBlendFor(track, shot), shot.options));
  } else {
    drawPaintedGround(image, track, assets, shot, camera);
  }
  for (const Track* const route : track.routes()) drawHighlightsInPlan(image, *route, shot, camera);
  if (shot.options.bare) return;
  for (const Track* const route : track.routes()) {
    if (shot.options.gates && !shot.options.rawCells) drawGatesInPlan(image, *route, camera);
  }
  drawQuadsInPlan(image, track, assets, shot.options.cutaway, camera);
  drawObjectsFromAbove(image, track, assets, shot, camera);
  if (shot.options.minimap) drawMinimap(image, track, shot);
}

}  // namespace chicane
