#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/colour.h"
#include "core/base/result.h"

namespace chicane {

/// Rows of pixels, top first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  Image() = default;
  Image(int w, int h, Colour fill = {}) : width(w), height(h), pixels(static_cast<std::size_t>(w) * h, fill) {}

  bool empty() const { return pixels.empty(); }
  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  Colour* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
  const Colour* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
  Colour& at(int x, int y) { return row(y)[x]; }
  Colour at(int x, int y) const { return row(y)[x]; }
  /// Copies `source` in with its top left at x, y. It must fit.
  void paste(const Image& source, int x, int y);
  bool operator==(const Image&) const = default;
};

/// Reads PNG, and JPEG for reference pictures. Refuses pictures past the size limit before it decodes them.
Result<Image> decodeImage(std::string_view bytes);
std::string encodePng(const Image& image);
std::string encodeGreyPng(std::span<const std::uint8_t> values, int width, int height);

}  // namespace chicane
