#pragma once

#include "core/io/export/gltf/gltf_file.h"
#include "core/io/export/look.h"

namespace chicane {

/// The road, the areas and the land that zones shape. There is a mesh for each part and surface, so that a game can
/// tell what a car is on.
void addRoadMeshes(GltfFile& file, ExportJob& job, const Look& look);

}  // namespace chicane
