#include "core/assets/image.h"

#include <cstring>
#include <memory>

#include <stb_image.h>
#include <stb_image_write.h>

#include "core/course/limits.h"

namespace chicane {
namespace {

std::string png(const void* data, int width, int height, int channels) {
  std::string bytes;
  const auto append = [](void* target, void* chunk, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(chunk), size);
  };
  if (stbi_write_png_to_func(append, &bytes, width, height, channels, data, width * channels) == 0)
    throw std::bad_alloc();
  return bytes;
}

}  // namespace

void Image::paste(const Image& source, int x, int y) {
  for (int line = 0; line < source.height; ++line) std::copy_n(source.row(line), source.width, row(y + line) + x);
}

Result<Image> decodeImage(std::string_view bytes) {
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0 || width < 1 || height < 1) {
    return failure("it is not a PNG or JPEG picture"_tr);
  }
  // The decoder reads past its buffer for these.
  const bool isDeepPnm = bytes.starts_with('P') && stbi_is_16_bit_from_memory(data, size) != 0;
  if (isDeepPnm) return failure("it is not a PNG or JPEG picture"_tr);
  if (width > limits::imageSide || height > limits::imageSide) {
    return failure("it is {}×{} pixels, and the limit is {} a side"_tr(width, height, limits::imageSide));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
  if (!decoded) return failure("the picture is damaged"_tr);
  Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels.data()), decoded.get(), image.pixels.size() * sizeof(Colour));
  return image;
}

std::string encodePng(const Image& image) { return png(image.pixels.data(), image.width, image.height, 4); }

std::string encodeGreyPng(std::span<const std::uint8_t> values, int width, int height) {
  return png(values.data(), width, height, 1);
}

}  // namespace chicane
