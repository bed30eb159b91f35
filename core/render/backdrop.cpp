#include "core/render/backdrop.h"

#include <utility>

#include "core/base/raster.h"
#include "core/render/raster/spans.h"

namespace chicane {
namespace {

void drawSky(Image& image, const Theme& theme, double horizon, int endRow) {
  // Steps, as a palette would have had them.
  constexpr double bands = 24;
  for (int y = 0; y < endRow; ++y) {
    const double lowness = clamp01(1 - (horizon - y) / (image.height * 0.55));
    Colour colour = mix(theme.skyTop, theme.skyLow, std::round(square(lowness) * bands) / bands);
    colour.a = 255;
    fillPixels(image.row(y), image.width, colour);
  }
}

/// Below its foot, a layer goes on in the colour of its bottom left pixel.
void drawLayer(Image& image, const Image& layer, Vec2 shift, double horizon, int endRow) {
  const double scale = image.height / backdropHeight;
  const double top = horizon + (shift.y - layer.height) * scale;
  const auto columnAt = [&](int x) {
    return wrapped(floorToInt((x + 0.5 - image.width / 2.0) / scale + shift.x), layer.width);
  };
  // At its own size, a layer is laid straight from its rows.
  const bool ownSize = image.height == backdropHeight;
  std::vector<int> columns(ownSize ? 1 : image.width);
  for (int x = 0; x < std::ssize(columns); ++x) columns[x] = columnAt(x);
  std::vector<Colour> scaled(columns.size());
  int scaledRow = -1;
  const Colour beneath = layer.at(0, layer.height - 1);
  for (int y = firstPixel(top, endRow); y < endRow; ++y) {
    const int sourceRow = std::max(0, floorToInt((y + 0.5 - top) / scale));
    Colour* const row = image.row(y);
    if (sourceRow >= layer.height) {
      if (beneath.a < 255) return;
      fillPixels(row, image.width, beneath);
      continue;
    }
    if (ownSize) {
      for (int x = 0, column = columns[0]; x < image.width; x += layer.width - std::exchange(column, 0)) {
        layPixels(row + x, layer.row(sourceRow) + column, std::min(image.width - x, layer.width - column), {});
      }
      continue;
    }
    if (std::exchange(scaledRow, sourceRow) != sourceRow) {
      std::ranges::transform(columns, scaled.begin(), [source = layer.row(sourceRow)](int x) { return source[x]; });
    }
    layPixels(row, scaled.data(), image.width, {});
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
  layPixels(image.row(0), next.row(0), endRow * image.width, {.opacity = weightOf(themes.share)});
}

}  // namespace chicane
