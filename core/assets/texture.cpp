#include "core/assets/texture.h"

#include <algorithm>
#include <bit>

namespace chicane {
namespace {

/// An uneven side is more than doubled, so that its pixels stay close to one size.
int textureSide(int side) {
  constexpr unsigned largest = 1024;
  const auto size = static_cast<unsigned>(side);
  return static_cast<int>(std::min(std::has_single_bit(size) ? size : std::bit_ceil(size) * 2, largest));
}

Image resized(const Image& image, int width, int height) {
  Image result(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) result.at(x, y) = image.at(x * image.width / width, y * image.height / height);
  }
  return result;
}

/// A transparent pixel's colour must not bleed into its neighbour.
Colour average(Colour a, Colour b) {
  if (a.a + b.a == 0) return {};
  Colour mean = mixBytes(a, b, 256U * b.a / (a.a + b.a));
  mean.a = (a.a + b.a) / 2;
  return mean;
}

Image halved(const Image& image) {
  Image half(std::max(1, image.width / 2), std::max(1, image.height / 2));
  for (int y = 0; y < half.height; ++y) {
    const Colour* const upper = image.row(2 * y);
    const Colour* const lower = image.row(std::min(2 * y + 1, image.height - 1));
    for (int x = 0; x < half.width; ++x) {
      const int right = std::min(2 * x + 1, image.width - 1);
      half.at(x, y) = average(average(upper[2 * x], upper[right]), average(lower[2 * x], lower[right]));
    }
  }
  return half;
}

}  // namespace

Texture::Texture(const Image& image)
    : opaque(std::all_of(image.pixels.begin(), image.pixels.end(), [](Colour pixel) { return pixel.a == 255; })) {
  levels.push_back(resized(image, textureSide(image.width), textureSide(image.height)));
  while (levels.back().pixels.size() > 1) levels.push_back(halved(levels.back()));
}

}  // namespace chicane
