#pragma once

#include "core/assets/image.h"
#include "core/io/export/job.h"
#include "core/track/ground/terrain.h"

namespace chicane {

/// A pixel for each cell, as the top-down view paints the ground, in the theme of the start and without roofs.
Image groundPicture(ExportJob& job, const TerrainFrame& frame);

}  // namespace chicane
