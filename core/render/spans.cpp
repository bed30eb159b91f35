#include "core/render/spans.h"

// Highway reads this file once for each kind of processor.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/spans.cpp"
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

HWY_INLINE Pixels layLanes(Pixels ground, Pixels source, const Wash& wash) {
  const Pixels washed = wash.weight == 0 ? source : mixLanes(source, each(wash.tint), each(wash.weight));
  return hn::IfThenElse(hn::Eq(hn::ShiftRight<24>(source), each(0U)), ground,
                        overLanes(ground, washed, source, wash.opacity));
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

void layVectors(Colour* pixels, const Colour* source, int count, Wash wash) {
  const int last = count - laneCount();
  if (last < 0) {
    for (int i = 0; i < count; ++i) wash.lay(pixels[i], source[i]);
    return;
  }
  const Pixels end = layLanes(load(pixels + last), load(source + last), wash);
  for (int i = 0; i < last; i += laneCount()) store(layLanes(load(pixels + i), load(source + i), wash), pixels + i);
  store(end, pixels + last);
}

}  // namespace chicane::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane {

HWY_EXPORT(fillVectors);
HWY_EXPORT(veilVectors);
HWY_EXPORT(layVectors);

void fillPixels(Colour* pixels, int count, Colour colour) { HWY_DYNAMIC_DISPATCH(fillVectors)(pixels, count, colour); }

void veilPixels(Colour* pixels, int count, Colour colour, std::uint32_t opacity) {
  HWY_DYNAMIC_DISPATCH(veilVectors)(pixels, count, colour, opacity);
}

void layPixels(Colour* pixels, const Colour* source, int count, const Wash& wash) {
  HWY_DYNAMIC_DISPATCH(layVectors)(pixels, source, count, wash);
}

}  // namespace chicane
#endif
