#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/base/maths.h"
#include "core/course/exchange.h"

// Between Chicane's numbers and another program's, in both directions.

namespace chicane {

/// Chicane's pitch of each segment as the game means it, in game units: the change of slope, the slope at the
/// segment's far end, the height there above the start, or the slope at its near end.
/// `startSlope` is the start's grade over `bendPerUnit`.
std::vector<double> toGamePitches(std::span<const double> pitches, double startSlope, const Conventions& conventions);

/// The reverse, for a road that starts level and any meaning but `rowSlope`.
/// Slopes come back exactly. Heights are met within a quarter of the
/// pitch there, and that error does not add up along the road.
std::vector<double> fromGamePitches(std::span<const double> values, const Conventions& conventions);

/// A quad's place, or a difference of places, from metres to the game's units and axes.
Vec3 toGameUnits(Vec3 metres, const Conventions& conventions);
Vec3 fromGameUnits(Vec3 units, const Conventions& conventions);

/// The index in `Quad::corners` of the article's corners 1 to 4, which do not go round the edge.
inline constexpr std::array<int, 4> articleCorners = {0, 1, 3, 2};

}  // namespace chicane
