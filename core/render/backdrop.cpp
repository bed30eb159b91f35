#include "core/render/backdrop.h"

#include "core/base/raster.h"

namespace chicane {
namespace {

void drawSky(Image& image, const Theme& theme, double horizon, int endRow) {
  // Steps, as a palette would have had them.
  constexpr double bands = 24;
  for (int y = 0; y < endRow; ++y) {
    const double lowness = clamp01(1 - (horizon - y) / (image.height * 0.55));
    Colour colour = mix(theme.skyTop, theme.skyLow, std::round(square(lowness) * bands) / bands);
    colour.a = 255;
    std::fill_n(image.row(y), image.width, colour);
  }
}

/// Below its foot, a layer goes on in the colour of its bottom left pixel.
void drawLayer(Image& image, const Image& layer, Vec2 shift, double horizon, int endRow) {
  const double scale = image.height / backdropHeight;
  const double top = horizon + (shift.y - layer.height) * scale;
  std::vector<int> columns(image.width);
  for (int x = 0; x < image.width; ++x) {
    columns[x] = wrapped(floorToInt((x + 0.5 - image.width / 2.0) / scale + shift.x), layer.width);
  }
  const Colour beneath = layer.at(0, layer.height - 1);
  for (int y = firstPixel(top, endRow); y < endRow; ++y) {
    const int sourceRow = floorToInt((y + 0.5 - top) / scale);
    Colour* const row = image.row(y);
    if (sourceRow >= layer.height) {
      if (beneath.a < 255) return;
      std::fill_n(row, image.width, beneath);
      continue;
    }
    const Colour* const source = layer.row(std::max(0, sourceRow));
    for (int x = 0; x < image.width; ++x) {
      const Colour colour = source[columns[x]];
      if (colour.a != 0) row[x] = colour.a == 255 ? colour : over(row[x], colour);
    }
  }
}

void drawOneBackdrop(Image& image, Assets& assets, const Theme& theme, double horizon, int endRow,
                     const LayerShift& shift) {
  drawSky(image, theme, horizon, endRow);
  if (!shift) return;
  for (const BackdropLayer& layer : theme.layers) {
    if (layer.image.empty()) continue;
    const Image& picture = *assets.image(layer.image);
    const Vec2 moved =
        theme.moveAsOne ? shift(theme.layers.back().rate, picture.width) : shift(layer.rate, picture.width);
    drawLayer(image, picture, moved, horizon, endRow);
  }
}

}  // namespace

void drawBackdrop(Image& image, Assets& assets, const ThemeBlend& themes, double horizon, int endRow,
                  const LayerShift& shift) {
  drawOneBackdrop(image, assets, *themes.from, horizon, endRow, shift);
  if (themes.from == themes.to) return;
  Image next(image.width, image.height);
  drawOneBackdrop(next, assets, *themes.to, horizon, endRow, shift);
  const std::uint32_t weight = weightOf(themes.share);
  for (int i = 0; i < endRow * image.width; ++i) image.pixels[i] = mixBytes(image.pixels[i], next.pixels[i], weight);
}

}  // namespace chicane
