#include "core/render/triangle.h"

#include <bit>
#include <utility>

#include "core/base/raster.h"
#include "core/render/packed_place.h"
#include "core/render/spans.h"

namespace chicane {
namespace {

PackedPlace packedUv(Vec2 uv) {
  const Vec2 scaled = glm::clamp(uv, -1e9, 1e9) * 0x1p32;
  return packedPlace(static_cast<std::int32_t>(static_cast<std::int64_t>(scaled.x)),
                     static_cast<std::int64_t>(scaled.y));
}

void fillTextured(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Texture& texture, const Wash& wash) {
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

  const PixelFinder finder(std::countr_zero(static_cast<unsigned>(source.width)),
                           std::countr_zero(static_cast<unsigned>(source.height)));
  const Colour* const texels = source.pixels.data();
  const PackedPlace origin = packedUv(uv[0] + alongX * (0.5 - pixels[0].x) + alongY * (0.5 - pixels[0].y));
  const PackedPlace across = packedUv(alongX);
  const PackedPlace down = packedUv(alongY);
  Colour* const first = image.row(0);
  const std::ptrdiff_t width = image.width;
  const auto texelsFrom = [=](int x, int y) {
    return [=, place = origin + across * x + down * y]() mutable {
      return texels[finder.indexOf(std::exchange(place, place + across))];
    };
  };
  if (texture.opaque && wash.opacity == 256 && wash.weight == 0) {
    fillConvex(pixels, image.width, image.height, [=](int y, int from, int to) {
      std::generate(first + y * width + from, first + y * width + to, texelsFrom(from, y));
    });
  } else {
    fillConvex(pixels, image.width, image.height, [=](int y, int from, int to) {
      layEach(first + y * width + from, to - from, wash, texelsFrom(from, y));
    });
  }
}

}  // namespace

void fillTriangle(Image& image, const std::array<Vec2, 3>& pixels, const std::array<Vec2, 3>& uv,
                  const Material& material) {
  const Wash wash = material.wash;
  if (material.texture != nullptr) return fillTextured(image, pixels, uv, *material.texture, wash);
  const Colour colour = wash.of(material.colour);
  fillConvex(pixels, image.width, image.height, [&](int y, int from, int to) {
    if (colour.a == 255 && wash.opacity == 256) return fillPixels(image.row(y) + from, to - from, colour);
    veilPixels(image.row(y) + from, to - from, colour, wash.opacity);
  });
}

}  // namespace chicane
