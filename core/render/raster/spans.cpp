#include "core/render/raster/spans.h"

// Highway reads this file once for each kind of processor.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/spans.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chicane::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::ScalableTag<std::uint32_t>;
using Pixels = hn::Vec<Lanes>;

HWY_INLINE Pixels each(std::uint32_t value) { return hn::Set(Lanes(), value); }
HWY_INLINE Pixels each(Colour colour) { return each(std::bit_cast<std::uint32_t>(colour)); }
HWY_INLINE int laneCount() { return static_cast<int>(hn::Lanes(Lanes())); }
HWY_INLINE Pixels load(const Colour* from) { return hn::LoadU(Lanes(), reinterpret_cast<const std::uint32_t*>(from)); }
HWY_INLINE void store(Pixels pixels, Colour* to) { hn::StoreU(pixels, Lanes(), reinterpret_cast<std::uint32_t*>(to)); }

/// A whole vector from `to` must lie in the image. A masked store is quick with AVX-512, but slow in AMD's AVX2.
HWY_INLINE void storeFirst(Pixels pixels, int count, Colour* to) {
  const auto wanted = hn::FirstN(Lanes(), count);
  if constexpr (HWY_TARGET <= HWY_AVX3) {
    hn::BlendedStore(pixels, wanted, Lanes(), reinterpret_cast<std::uint32_t*>(to));
  } else {
    store(hn::IfThenElse(wanted, pixels, load(to)), to);
  }
}

/// As `mixBytes`.
HWY_INLINE Pixels mixLanes(Pixels from, Pixels to, Pixels weight) {
  const Pixels bytes = each(0x00FF00FFU);
  const Pixels rest = hn::Sub(each(256U), weight);
  const Pixels even = hn::Add(hn::Mul(hn::And(from, bytes), rest), hn::Mul(hn::And(to, bytes), weight));
  const Pixels odd = hn::Add(hn::Mul(hn::And(hn::ShiftRight<8>(from), bytes), rest),
                             hn::Mul(hn::And(hn::ShiftRight<8>(to), bytes), weight));
  return hn::Or(hn::And(hn::ShiftRight<8>(even), bytes), hn::AndNot(bytes, odd));
}

/// As `over`, with the alpha of `shape`.
HWY_INLINE Pixels overLanes(Pixels ground, Pixels top, Pixels shape, std::uint32_t opacity) {
  const Pixels alpha = hn::Add(hn::ShiftRight<24>(shape), hn::ShiftRight<31>(shape));
  return hn::Or(mixLanes(ground, top, hn::ShiftRight<8>(hn::Mul(alpha, each(opacity)))), each(rgb(0, 0, 0)));
}

HWY_INLINE Pixels layLanes(Pixels ground, Pixels source, const Shading& shading) {
  // Four pixels, as in a browser, are mostly all clear or all opaque.
  constexpr bool isNarrow = hn::MaxLanes(Lanes()) <= 4;
  const Pixels alpha = hn::ShiftRight<24>(source);
  const auto isClear = hn::Eq(alpha, each(0U));
  if (isNarrow && hn::AllTrue(Lanes(), isClear)) return ground;
  const Pixels tinted = shading.weight == 0 ? source : mixLanes(source, each(shading.tint), each(shading.weight));
  if (isNarrow && shading.opacity == 256 && hn::AllTrue(Lanes(), hn::Eq(alpha, each(255U))))
    return hn::Or(tinted, each(rgb(0, 0, 0)));
  return hn::IfThenElse(isClear, ground, overLanes(ground, tinted, source, shading.opacity));
}

// A span's last vector overlaps the one before it. It is worked out first, so that no pixel is blended twice.

void fillVectors(Colour* pixels, int count, Colour colour) {
  const int last = count - laneCount();
  if (last < 0) {
    for (int i = 0; i < count; ++i) pixels[i] = colour;
    return;
  }
  for (int i = 0; i < last; i += laneCount()) store(each(colour), pixels + i);
  store(each(colour), pixels + last);
}

void veilVectors(Colour* pixels, int count, Colour colour, std::uint32_t opacity) {
  const int last = count - laneCount();
  if (last < 0) {
    for (int i = 0; i < count; ++i) pixels[i] = over(pixels[i], colour, opacity);
    return;
  }
  const Pixels top = each(colour);
  const Pixels end = overLanes(load(pixels + last), top, top, opacity);
  for (int i = 0; i < last; i += laneCount()) store(overLanes(load(pixels + i), top, top, opacity), pixels + i);
  store(end, pixels + last);
}

void layVectors(Colour* pixels, const Colour* source, int count, Shading shading) {
  const int last = count - laneCount();
  if (last < 0) {
    for (int i = 0; i < count; ++i) shading.lay(pixels[i], source[i]);
    return;
  }
  const Pixels end = layLanes(load(pixels + last), load(source + last), shading);
  for (int i = 0; i < last; i += laneCount()) store(layLanes(load(pixels + i), load(source + i), shading), pixels + i);
  store(end, pixels + last);
}

void layTexelVectors(Image& image, std::span<const PixelSpan> spans, TexelMap map, Shading shading) {
  const Lanes lanes;
  const int columnBits = std::countr_zero(static_cast<unsigned>(map.source->width));
  const int rowBits = std::countr_zero(static_cast<unsigned>(map.source->height));
  const auto* const texels = reinterpret_cast<const std::uint32_t*>(map.source->row(0));
  const Pixels columnMask = each(static_cast<std::uint32_t>(map.source->width - 1));
  const Pixels rowMask = each(static_cast<std::uint32_t>((map.source->height - 1) << columnBits));
  const int columnShift = std::min(31, 32 - columnBits);
  const int rowShift = std::min(31, 32 - rowBits - columnBits);
  const Pixels laneU = hn::Mul(hn::Iota(lanes, 0), each(map.across.x));
  const Pixels laneV = hn::Mul(hn::Iota(lanes, 0), each(map.across.y));
  const glm::uvec2 step = map.across * static_cast<unsigned>(laneCount());
  const bool unchanged = map.opaque && shading.weight == 0 && shading.opacity == 256;
  Colour* const first = image.row(0);
  const std::ptrdiff_t width = image.width;
  const std::ptrdiff_t total = std::ssize(image.pixels);
  // Stands in for the image's last pixels, past which a whole vector would reach.
  std::array<Colour, hn::MaxLanes(lanes)> spare{};

  for (const PixelSpan span : spans) {
    const glm::uvec2 start =
        map.origin + map.across * static_cast<unsigned>(span.from) + map.down * static_cast<unsigned>(span.y);
    Pixels u = hn::Add(each(start.x), laneU);
    Pixels v = hn::Add(each(start.y), laneV);
    const std::ptrdiff_t end = span.y * width + span.to;
    for (std::ptrdiff_t at = span.y * width + span.from; at < end; at += laneCount()) {
      const Pixels index = hn::Or(hn::And(hn::ShiftRightSame(u, columnShift), columnMask),
                                  hn::And(hn::ShiftRightSame(v, rowShift), rowMask));
      const Pixels source = hn::GatherIndex(lanes, texels, hn::BitCast(hn::RebindToSigned<Lanes>(), index));
      const auto count = static_cast<int>(std::min<std::ptrdiff_t>(end - at, laneCount()));
      if (HWY_LIKELY(at + laneCount() <= total)) {
        storeFirst(unchanged ? source : layLanes(load(first + at), source, shading), count, first + at);
      } else {
        store(source, spare.data());
        layVectors(first + at, spare.data(), count, shading);
      }
      u = hn::Add(u, each(step.x));
      v = hn::Add(v, each(step.y));
    }
  }
}

}  // namespace chicane::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane {

HWY_EXPORT(fillVectors);
HWY_EXPORT(veilVectors);
HWY_EXPORT(layVectors);
HWY_EXPORT(layTexelVectors);

void fillPixels(Colour* pixels, int count, Colour colour) { HWY_DYNAMIC_DISPATCH(fillVectors)(pixels, count, colour); }

void veilPixels(Colour* pixels, int count, Colour colour, std::uint32_t opacity) {
  HWY_DYNAMIC_DISPATCH(veilVectors)(pixels, count, colour, opacity);
}

void layPixels(Colour* pixels, const Colour* source, int count, const Shading& shading) {
  HWY_DYNAMIC_DISPATCH(layVectors)(pixels, source, count, shading);
}

void layTexels(Image& image, std::span<const PixelSpan> spans, const TexelMap& map, const Shading& shading) {
  HWY_DYNAMIC_DISPATCH(layTexelVectors)(image, spans, map, shading);
}

}  // namespace chicane
#endif
