#pragma once

#include <span>

#include "core/track/mesh/road_strips.h"

namespace chicane {

/// Fills the cells that the strips cover, out to `margin` metres beyond the road's edges. It traces only the outline
/// of strips that follow one another, which costs less than filling each.
void fillRibbon(ChunkCanvas& canvas, std::span<const Strip> strips, double margin, std::uint8_t value);

}  // namespace chicane
