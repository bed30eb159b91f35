#pragma once

#include <optional>
#include <vector>

#include "core/assets/assets.h"
#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

// What lies where in the picture that `renderRoad` draws at `size`.

/// The ground under a pixel, on the road or level with it, whatever stands in the way. Nothing in the sky, or past an
/// open course's ends.
std::optional<RoadPlace> placeInRoadView(const Track& track, const Shot& shot, Vec2 size, Vec2 pixel);

struct ShownObject {
  Placement placement;
  /// Less what a crest hides. It may reach past the picture's sides.
  Box pixels;
  /// Where it stands.
  Vec2 foot{0};
};

/// The scenery that shows, nearest last. What a tunnel or a cliff hides is left out.
std::vector<ShownObject> objectsInRoadView(const Track& track, Assets& assets, const Shot& shot, Vec2 size);

}  // namespace chicane
