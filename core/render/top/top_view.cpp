#include "core/render/top/top_view.h"

#include "core/render/raster/blit.h"
#include "core/render/theme_blend.h"
#include "core/render/top/plan.h"
#include "core/render/views.h"
#include "core/track/ground_paint.h"
#include "core/track/road_style.h"
#include "core/track/terrain.h"

namespace chicane {
namespace {

Palette paintPalette(const ThemeBlend& themes) {
  constexpr std::array<double, grainShades> grain{0, -0.045, 0.04, -0.11};
  Palette palette{};
  for (int i = 0; i < paintCount; ++i) {
    const auto paint = static_cast<Paint>(i);
    const Colour colour = mix(colourOf(paint, *themes.from), colourOf(paint, *themes.to), themes.share);
    const double roughness = paint <= Paint::shoulderB ? 1 : 0.45;
    for (int shade = 0; shade < grainShades; ++shade) {
      palette[i * grainShades + shade] = shaded(colour, grain[shade] * roughness);
    }
  }
  return palette;
}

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

/// A figure under a bridge shows faintly through it.
Shading shadingFromAbove(const Track& track, const Figure& figure) {
  const bool covered = std::ranges::any_of(stretchesUnder(track, figure.position), [&](const Projection& road) {
    return track.line().at(road.s).z - figure.position.z >= bridgeClearance;
  });
  return {.opacity = weightOf(figure.ghost || covered ? ghostOpacity : 1)};
}

void drawObjectsFromAbove(Image& image, const Track& track, Assets& assets, const Shot& shot,
                          const TopDownCamera& camera) {
  constexpr double largestOverhang = 14;
  for (const Placement& object : sceneryIn(track, camera.areaOf(image).grown(largestOverhang))) {
    const Sprite& sprite = assets.sprite(track.course(), object.kind, track.themeAt(object.s));
    drawFromAbove(image, camera, sprite, object.position, object.heading, object.scale);
  }
  const Theme& theme = track.themeAt(shot.focus.s);
  for (const Figure& figure : shot.others) {
    drawFromAbove(image, camera, assets.sprite(track.course(), figure.kind, theme), figure.position, figure.heading, 1,
                  shadingFromAbove(track, figure));
  }
  drawFromAbove(image, camera, assets.sprite(track.course(), shot.focus.kind, theme), shot.focus.position,
                headingOf(camera.forward()), 1, shadingFromAbove(track, shot.focus));
}

}  // namespace

TopDownCamera topDownCamera(const Shot& shot, int width, int height) {
  constexpr double metresHigh = 60;
  const double zoom = std::clamp(shot.options.zoom, leastTopDownZoom, mostTopDownZoom);
  return {shot.focus.position, BinaryAngle(shot.focus.heading), Vec2(width * 0.5, height * 0.7),
          std::max<double>(height, width / 4.0) / metresHigh * zoom};
}

void renderTopDown(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  const TopDownCamera camera = topDownCamera(shot, image.width, image.height);
  const ThemeBlend themes = themeBlendFor(track, shot);
  if (shot.options.bare || shot.options.rawCells) {
    drawTurnedGrid(image, track.terrain(), camera, cellPalette(themes, shot.options));
  } else {
    constexpr double finestCell = 1.0 / 16;
    const double cell = std::exp2(std::round(-std::log2(camera.pixelsPerMetre())));
    drawTurnedGrid(image, track.groundPaint(std::max(cell, finestCell)), camera, paintPalette(themes));
  }
  if (shot.options.bare) return;
  if (shot.options.gates && !shot.options.rawCells) drawGatesInPlan(image, track, camera);
  drawQuadsInPlan(image, track, assets, camera);
  drawObjectsFromAbove(image, track, assets, shot, camera);
  if (shot.options.minimap) drawMinimap(image, track, shot);
}

}  // namespace chicane
