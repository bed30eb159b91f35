#pragma once

#include <vector>

#include "core/render/scene/scene_camera.h"

namespace chicane {

struct WolfQuad {
  const SceneQuad* placed = nullptr;
  /// In the order of the quad's corners.
  std::array<Vec2, 4> pixels{};
  double depth = 0;
};

/// The quads of one picture, as a game in WOLF RPG Editor would draw them.
struct WolfFrame {
  /// Floors in their rows' order, and then the others from far to near.
  std::vector<WolfQuad> drawn;
  /// Those in view that the budget has no room for.
  std::vector<const SceneQuad*> missing;
};

/// The camera must be that of a shot with `asWolf`.
WolfFrame wolfFrame(const Track& track, const SceneCamera& camera, const Cutaway& cutaway = {});

}  // namespace chicane
