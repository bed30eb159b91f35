#pragma once

#include "core/render/scene/scene_items.h"

namespace chicane {

/// Draws the sea and the valleys into the ground, with the piers that stand in them. They are holes, which no order
/// of quads can show: each terrace is seen only through the outlines of all those above it.
void drawBasins(Image& image, QuadPainter& painter, SceneGatherer& scene);

}  // namespace chicane
