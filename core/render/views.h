#pragma once

#include "core/assets/assets.h"
#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

// Each renderer fills the whole image, at any size. Pictures scale with the image's height.

void renderRoad(Image& image, const Track& track, Assets& assets, const Shot& shot);
void renderTopDown(Image& image, const Track& track, Assets& assets, const Shot& shot);
/// A single picture. For moving pictures and picking, see scene_view.h.
void renderScene(Image& image, const Track& track, Assets& assets, const Shot& shot);
/// The whole course, north up.
void renderMap(Image& image, const Track& track, Assets& assets, const Shot& shot);

/// A car on the centre line at `s` of the main road or of a branch, with the traffic where it begins, or the walker at
/// the origin of a scene with no road.
Shot shotAt(const Track& track, double s);

}  // namespace chicane
