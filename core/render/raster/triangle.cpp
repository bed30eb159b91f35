#include "core/render/raster/triangle.h"

#include <bit>

#include "core/base/raster.h"
#include "core/render/raster/spans.h"

namespace chicane {
namespace {

/// See TexelMap.
glm::uvec2 fractionsOf(Vec2 uv) { return glm::vec<2, std::int64_t>(glm::clamp(uv, -1e9, 1e9) * 0x1p32); }

void fillTextured(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Texture& texture, const Shading& shading) {
  const Vec2 side1 = pixels[1] - pixels[0];
  const Vec2 side2 = pixels[2] - pixels[0];
  const double area = cross(side1, side2);
  if (std::abs(area) < 1e-12) return;
  const Vec2 alongX = ((uv[1] - uv[0]) * side2.y - (uv[2] - uv[0]) * side1.y) / area;
  const Vec2 alongY = ((uv[2] - uv[0]) * side1.x - (uv[1] - uv[0]) * side2.x) / area;

  // Between the two directions' needs: at a grazing angle, the coarser would blur and the finer sparkle.
  const Vec2 size(texture.levels[0].width, texture.levels[0].height > 1 ? texture.levels[0].height : 0);
  const auto [finer, coarser] = std::minmax({glm::length(alongX * size), glm::length(alongY * size)});
  const int texelsPerPixel = floorToInt(std::max(finer * 1.3, coarser * 0.4));
  const int level = std::bit_width(static_cast<unsigned>(texelsPerPixel / 2));
  const Image& source = texture.levels[std::min<std::size_t>(level, texture.levels.size() - 1)];

  const TexelMap map{&source, texture.opaque,
                     fractionsOf(uv[0] + alongX * (0.5 - pixels[0].x) + alongY * (0.5 - pixels[0].y)),
                     fractionsOf(alongX), fractionsOf(alongY)};
  std::array<PixelSpan, 128> spans;
  std::size_t count = 0;
  fillConvex(pixels, image.width, image.height, [&](int y, int from, int to) {
    spans[count++] = {y, from, to};
    if (count < spans.size()) return;
    layTexels(image, spans, map, shading);
    count = 0;
  });
  if (count > 0) layTexels(image, std::span(spans).first(count), map, shading);
}

}  // namespace

void fillTriangle(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Material& material) {
  const Shading shading = material.shading;
  if (material.texture != nullptr) return fillTextured(image, pixels, uv, *material.texture, shading);
  const Colour colour = shading.of(material.colour);
  fillConvex(pixels, image.width, image.height, [&](int y, int from, int to) {
    if (colour.a == 255 && shading.opacity == 256) return fillPixels(image.row(y) + from, to - from, colour);
    veilPixels(image.row(y) + from, to - from, colour, shading.opacity);
  });
}

}  // namespace chicane
