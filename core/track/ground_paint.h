#pragma once

#include "core/track/track.h"

namespace chicane {

/// Each paint comes in this many shades, which give the ground its grain.
inline constexpr int grainShades = 4;

/// What the top-down view shows: the terrain's shapes in finer cells, with kerbs, lines and a ground pattern.
/// A cell is `Paint` × `grainShades` + its shade.
void paintGround(ChunkCanvas& canvas, const Track& track);

}  // namespace chicane
