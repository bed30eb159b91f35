#pragma once

#include "core/track/track.h"

namespace chicane {

/// From pole position back, and row by row from the left. An open road has nothing behind its start, so there the grid
/// stands on its first metres. With `cars`, it has so many slots.
std::vector<RoadPlace> gridSlots(const Track& track, std::optional<int> cars = std::nullopt);

}  // namespace chicane
