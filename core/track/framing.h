#pragma once

#include "core/base/result.h"
#include "core/track/track.h"

namespace chicane {

/// Holds the road, shoulders and walls of every route.
Box boundsOfPaving(const Track& track);

/// A square frame with the course in its middle. Its cells are those of the course's frame, doubled until all fits.
MapFrame frameAround(const Track& track, int side);

enum class Fitting : std::uint8_t { fill, onlyShrink };
/// Scales the course, and moves it to the middle of its frame. The road keeps its width.
[[nodiscard]] Result<Notes> fitToFrame(Course& course, Fitting fitting);

}  // namespace chicane
