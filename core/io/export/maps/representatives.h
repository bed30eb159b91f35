#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/colour.h"
#include "core/base/progress.h"

namespace chicane {

/// How unlike two colours look.
inline int colourDistance(Colour a, Colour b) {
  const int red = a.r - b.r;
  const int green = a.g - b.g;
  const int blue = a.b - b.b;
  return 2 * red * red + 4 * green * green + 3 * blue * blue;
}

/// Of two items, by their indices. It may give up, with anything larger, once it has passed `enough`.
using ItemDistance = std::function<double(std::size_t a, std::size_t b, double enough)>;

struct Representatives {
  /// Indices of items, the commonest first.
  std::vector<std::size_t> chosen;
  /// For each item, the nearest of those: an index into `chosen`.
  std::vector<int> nearest;
};

/// At most `most` items to stand for all. Each next one is the worst served so far, so that a rare item which is unlike
/// the others, such as a boost pad, is kept before the shades of the grass.
Representatives chooseRepresentatives(std::span<const int> counts, int most, const ItemDistance& distance,
                                      const Progress* progress);

}  // namespace chicane
