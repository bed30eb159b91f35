#include "core/render/triangle.h"

#include <bit>

#include "core/base/raster.h"

namespace chicane {
namespace {

/// A texture coordinate of which only the fraction is kept, in 32 bits, so that it repeats by overflowing.
std::uint32_t fractionOf(double value) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(value, -1e9, 1e9) * 0x1p32));
}

template <class Lay>
void fillTextured(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Texture& texture, const Lay& lay) {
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

  const int columnBits = std::countr_zero(static_cast<unsigned>(source.width));
  const int rowBits = std::countr_zero(static_cast<unsigned>(source.height));
  const Colour* const texels = source.pixels.data();
  const std::uint32_t du = fractionOf(alongX.x);
  const std::uint32_t dv = fractionOf(alongX.y);
  fillConvex(pixels, image.width, image.height, [&](int y, int from, int to) {
    const Vec2 start = uv[0] + alongX * (from + 0.5 - pixels[0].x) + alongY * (y + 0.5 - pixels[0].y);
    std::uint32_t u = fractionOf(start.x);
    std::uint32_t v = fractionOf(start.y);
    Colour* const row = image.row(y);
    for (int x = from; x < to; ++x, u += du, v += dv) {
      lay(row[x], texels[(std::uint64_t{v} >> (32 - rowBits) << columnBits) + (std::uint64_t{u} >> (32 - columnBits))]);
    }
  });
}

}  // namespace

void fillTriangle(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Material& material) {
  const Wash wash = material.wash;
  if (material.texture == nullptr) {
    const Colour colour = wash.of(material.colour);
    fillConvex(pixels, image.width, image.height, [&](int y, int from, int to) {
      Colour* const row = image.row(y);
      if (colour.a == 255 && wash.opacity == 256) return std::fill(row + from, row + to, colour);
      for (int x = from; x < to; ++x) row[x] = over(row[x], colour, wash.opacity);
    });
  } else if (!material.texture->opaque || wash.opacity < 256) {
    fillTextured(image, pixels, uv, *material.texture, [wash](Colour& pixel, Colour texel) { wash.lay(pixel, texel); });
  } else if (wash.weight > 0) {
    fillTextured(image, pixels, uv, *material.texture,
                 [wash](Colour& pixel, Colour texel) { pixel = mixBytes(texel, wash.tint, wash.weight); });
  } else {
    fillTextured(image, pixels, uv, *material.texture, [](Colour& pixel, Colour texel) { pixel = texel; });
  }
}

}  // namespace chicane
