#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace chicane {

/// A place in a picture that repeats: the share of its width in the low 32 bits, and of its height in the high 32.
/// One addition takes a step, and it wraps by overflowing.
using PackedPlace = std::uint64_t;

/// Either share may be negative, for a step.
constexpr PackedPlace packedPlace(std::int64_t across, std::int64_t down) {
  return (static_cast<PackedPlace>(down) << 32U) + static_cast<PackedPlace>(across);
}

/// Finds the pixel under a place, in a picture whose sides are powers of two, up to 2^16.
class PixelFinder {
 public:
  constexpr PixelFinder(int columnBits, int rowBits)
      : mask_(topBits(rowBits) << 32U | topBits(columnBits)),
        factor_(1 + (PackedPlace{1} << (32 - rowBits))),
        shift_(std::min(63, 64 - rowBits - columnBits)) {}

  /// The multiplication copies the column's bits to just below the row's.
  constexpr std::size_t indexOf(PackedPlace place) const { return (place & mask_) * factor_ >> shift_; }

 private:
  static constexpr PackedPlace topBits(int count) { return ((PackedPlace{1} << count) - 1) << (32 - count); }

  PackedPlace mask_;
  PackedPlace factor_;
  int shift_;
};

}  // namespace chicane
