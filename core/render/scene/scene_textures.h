#pragma once

#include <map>
#include <tuple>

#include "core/assets/texture.h"
#include "core/track/mesh/road_quad.h"

namespace chicane {

/// Textures that the scene makes for itself. They last for one frame.
class SceneTextures {
 public:
  /// For a quad with `bandedLanes`, one row of pixels: from the road's left edge to its right, or from its edge across
  /// a shoulder.
  const Texture& bands(const RoadQuad& quad, const Track& track, const Theme& theme);
  const Texture& pattern(Pattern pattern, Colour plain);

 private:
  std::map<std::tuple<const Theme*, RoadPart, Stripe, int>, Texture> bands_;
  std::map<std::pair<Pattern, std::uint32_t>, Texture> patterns_;
};

}  // namespace chicane
