#pragma once

#include "core/assets/assets.h"
#include "core/render/shot.h"
#include "core/render/top/turned_grid.h"
#include "core/track/track.h"

namespace chicane {

// What the top-down view and the map both draw.

void drawGatesInPlan(Image& image, const Track& track, const TopDownCamera& camera);
void drawHighlightsInPlan(Image& image, const Track& track, const Shot& shot, const TopDownCamera& camera);
/// Lowest first. An upright quad is a line.
void drawQuadsInPlan(Image& image, const Track& track, Assets& assets, const Cutaway& cutaway,
                     const TopDownCamera& camera);
/// The lap and its cars, in the image's bottom right corner.
void drawMinimap(Image& image, const Track& track, const Shot& shot);

/// A car's colour on maps.
Colour markerColourOf(const Figure& figure);

}  // namespace chicane
