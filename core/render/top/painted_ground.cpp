#include "core/render/top/painted_ground.h"

#include "core/render/roof_fade.h"
#include "core/track/ground_cells.h"

namespace chicane {
namespace {

/// A cell names only its surface, so a surface's own image is laid over its cells afterwards.
void laySurfaceImages(Image& image, ChunkGrid& grid, const Surfaces& surfaces, Assets& assets,
                      const TopDownCamera& camera) {
  if (std::ranges::all_of(surfaces.all(), [](const Surface& surface) { return surface.image.empty(); })) return;
  const UvMap map = groundUvMap({});
  std::array<const Image*, 256> pictures{};
  Palette numbers{};
  for (int cell = 0; cell < std::ssize(numbers); ++cell) {
    numbers[cell] = rgb(cell, 0, 0);
    const std::optional<SurfaceId> surface = surfaceOfCell(cell);
    if (!surface || static_cast<std::size_t>(*surface) >= surfaces.all().size() || surfaces[*surface].image.empty())
      continue;
    const std::vector<Image>& levels = assets.texture(surfaces[*surface].image).levels;
    const double texelsPerPixel = levels.front().width * map.alongU.x / camera.pixelsPerMetre();
    pictures[cell] = &levels[std::min<std::size_t>(std::ilogb(std::max(1.0, texelsPerPixel)), levels.size() - 1)];
  }
  Image cells(image.width, image.height);
  drawTurnedGrid(cells, grid, camera, numbers);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (const Image* const picture = pictures[cells.at(x, y).r])
        image.at(x, y) = over(image.at(x, y), texelAt(*picture, map.at(camera.placeOf(Vec2(x, y) + 0.5))));
    }
  }
}

/// `inside` is the same picture with no roofs, so the two differ only where there is one.
void showThroughRoofs(Image& image, const Image& inside, const RoofFade& fade, Vec2 car, double pixelsPerMetre) {
  constexpr double gloom = -0.22;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      Colour& pixel = image.at(x, y);
      if (pixel == inside.at(x, y)) continue;
      const double opacity = fade.opacityAt(glm::distance(Vec2(x, y), car) / pixelsPerMetre);
      pixel = mix(shaded(inside.at(x, y), gloom), pixel, opacity);
    }
  }
}

}  // namespace

void drawPaintedGround(Image& image, const Track& track, Assets& assets, const Shot& shot,
                       const TopDownCamera& camera) {
  constexpr double finestCell = 1.0 / 16;
  const double cell = std::max(finestCell, std::exp2(std::round(-std::log2(camera.pixelsPerMetre()))));
  const ThemeBlend themes = themeBlendFor(track, shot);
  const Palette palette = cellColours(*themes.from, *themes.to, themes.share, track.surfaces());
  const auto draw = [&](Image& target, Roofs roofs) {
    ChunkGrid& grid = track.groundPaint(cell, roofs);
    drawTurnedGrid(target, grid, camera, palette);
    laySurfaceImages(target, grid, track.surfaces(), assets, camera);
  };
  draw(image, Roofs::shown);
  const RoofFade fade(track, shot.focus);
  if (!fade.active()) return;
  Image inside(image.width, image.height);
  draw(inside, Roofs::removed);
  showThroughRoofs(image, inside, fade, camera.pixelOf(shot.focus.position), camera.pixelsPerMetre());
}

}  // namespace chicane
