#pragma once

#include "core/track/track.h"

namespace chicane {

/// What the top-down view shows: the terrain's shapes in finer cells, with kerbs, lines, surfaces, the land beside the
/// road and a ground pattern. See ground_cells.h for what a cell holds.
void paintGround(ChunkCanvas& canvas, const Track& track, Roofs roofs);

}  // namespace chicane
