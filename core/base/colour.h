#pragma once

#include <bit>
#include <cstdint>

namespace chicane {

/// One pixel, in the byte order of PNG and OpenGL. Alpha is not premultiplied.
struct alignas(4) Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(int r, int g, int b, int a = 255) {
  return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b),
          static_cast<std::uint8_t>(a)};
}
constexpr Colour rgb(int hex) { return rgb(hex >> 16 & 255, hex >> 8 & 255, hex & 255); }

/// `weight` runs from 0 (all `from`) to 256 (all `to`). Mixes two channels with each multiplication.
constexpr Colour mixBytes(Colour from, Colour to, std::uint32_t weight) {
  constexpr std::uint32_t lanes = 0x00FF00FF;
  const auto a = std::bit_cast<std::uint32_t>(from);
  const auto b = std::bit_cast<std::uint32_t>(to);
  const std::uint32_t even = ((a & lanes) * (256 - weight) + (b & lanes) * weight) >> 8 & lanes;
  const std::uint32_t odd = ((a >> 8 & lanes) * (256 - weight) + (b >> 8 & lanes) * weight) & ~lanes;
  return std::bit_cast<Colour>(even | odd);
}

constexpr std::uint32_t weightOf(double t) { return t <= 0 ? 0 : t >= 1 ? 256 : static_cast<std::uint32_t>(t * 256); }
constexpr Colour mix(Colour from, Colour to, double t) { return mixBytes(from, to, weightOf(t)); }

/// Darker below 0 and lighter above, up to black at -1 and white at 1.
constexpr Colour shaded(Colour colour, double amount) {
  return amount < 0 ? mix(colour, rgb(0, 0, 0, colour.a), -amount) : mix(colour, rgb(255, 255, 255, colour.a), amount);
}

/// `top` laid over an opaque `ground`, with its alpha scaled by `opacity` (0 to 256).
constexpr Colour over(Colour ground, Colour top, std::uint32_t opacity = 256) {
  const std::uint32_t weight = (top.a + (top.a >> 7U)) * opacity >> 8U;
  constexpr auto opaque = std::bit_cast<std::uint32_t>(rgb(0, 0, 0));
  return std::bit_cast<Colour>(std::bit_cast<std::uint32_t>(mixBytes(ground, top, weight)) | opaque);
}

}  // namespace chicane
