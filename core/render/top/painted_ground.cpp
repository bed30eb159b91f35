#include "core/render/top/painted_ground.h"

#include "core/render/roof_fade.h"
#include "core/track/ground/ground_cells.h"

namespace chicane {
namespace {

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

GroundPainter::GroundPainter(const Track& track, Assets& assets, const ThemeBlend& themes, double cell, Roofs roofs)
    : grid_(track.groundPaint(cell, roofs)),
      palette_(cellColours(*themes.from, *themes.to, themes.share, track.surfaces())) {
  const SceneSettings& scene = track.course().scene;
  const Surfaces& surfaces = track.surfaces();
  const auto give = [&](int value, const ImageRef& image, double repeats) {
    if (image.empty()) return;
    pictures_.resize(palette_.size());
    pictures_[value] = {&assets.texture(image), repeats};
  };
  for (int value = 0; value < std::ssize(palette_); ++value) {
    const std::optional<SurfaceId> surface = surfaceOfCell(value);
    if (surface && static_cast<std::size_t>(*surface) < surfaces.all().size())
      give(value, surfaces[*surface].image, groundUvMap({}).alongU.x);
    if (value < firstPatternedCell && paintOfCell(value) <= Paint::groundB)
      give(value, scene.groundImage, 1 / scene.tileSize);
  }
}

void GroundPainter::draw(Image& image, const TopDownCamera& camera) const {
  drawTurnedGrid(image, grid_, camera, palette_);
  if (!pictures_.empty()) layPictures(image, camera);
}

void GroundPainter::layPictures(Image& image, const TopDownCamera& camera) const {
  std::array<const Image*, 256> levels{};
  Palette numbers{};
  for (int value = 0; value < std::ssize(numbers); ++value) {
    numbers[value] = rgb(value, 0, 0);
    if (pictures_[value].texture == nullptr) continue;
    const std::vector<Image>& all = pictures_[value].texture->levels;
    const double texelsPerPixel = all.front().width * pictures_[value].repeats / camera.pixelsPerMetre();
    levels[value] = &all[std::min<std::size_t>(std::ilogb(std::max(1.0, texelsPerPixel)), all.size() - 1)];
  }
  Image cells(image.width, image.height);
  drawTurnedGrid(cells, grid_, camera, numbers);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int value = cells.at(x, y).r;
      if (levels[value] == nullptr) continue;
      const Vec2 uv = camera.placeOf(Vec2(x, y) + 0.5) * Vec2(1, -1) * pictures_[value].repeats;
      image.at(x, y) = over(image.at(x, y), texelAt(*levels[value], uv));
    }
  }
}

void drawPaintedGround(Image& image, const Track& track, Assets& assets, const Shot& shot,
                       const TopDownCamera& camera) {
  constexpr double finestCell = 1.0 / 16;
  const double cell = std::max(finestCell, std::exp2(std::round(-std::log2(camera.pixelsPerMetre()))));
  const ThemeBlend themes = themeBlendFor(track, shot);
  const auto draw = [&](Image& target, Roofs roofs) {
    GroundPainter(track, assets, themes, cell, roofs).draw(target, camera);
  };
  draw(image, Roofs::shown);
  const RoofFade fade(track, shot.focus);
  if (!fade.active()) return;
  Image inside(image.width, image.height);
  draw(inside, Roofs::removed);
  showThroughRoofs(image, inside, fade, camera.pixelOf(shot.focus.position), camera.pixelsPerMetre());
}

}  // namespace chicane
