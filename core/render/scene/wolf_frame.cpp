#include "core/render/scene/wolf_frame.h"

namespace chicane {
namespace {

/// One whose corners lie on both sides of the camera's back would be smeared across the screen, and a game skips it.
bool isOnScreen(const std::array<Vec2, 4>& pixels, const AngleProjection& view) {
  Box box;
  for (const Vec2 pixel : pixels) box.add(pixel);
  return box.touches({Vec2(0), 2.0 * view.centre}) && (view.parallel() || box.size().x <= 180 * view.pixelsPerDegree);
}

}  // namespace

WolfFrame wolfFrame(const Track& track, const SceneCamera& camera, const Cutaway& cutaway) {
  const AngleProjection& view = camera.projection;
  WolfFrame frame;
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (glm::distance(Vec2(placed.centre), Vec2(camera.target)) >= camera.reach + placed.radius ||
        cutaway.hides(*placed.quad))
      continue;
    WolfQuad quad{&placed, {}, view.depthOf(placed.quad->sortCentre())};
    std::ranges::transform(placed.quad->corners, quad.pixels.begin(),
                           [&](Vec3 corner) { return view.pixelOf(corner); });
    if (isOnScreen(quad.pixels, view)) frame.drawn.push_back(quad);
  }

  const int budget = track.course().scene.quadBudget;
  if (budget > 0 && std::ssize(frame.drawn) > budget) {
    std::ranges::stable_sort(frame.drawn, {}, &WolfQuad::depth);
    std::ranges::transform(std::span(frame.drawn).subspan(budget), std::back_inserter(frame.missing),
                           &WolfQuad::placed);
    frame.drawn.resize(budget);
  }
  std::ranges::sort(frame.drawn, {}, [](const WolfQuad& quad) {
    return std::pair(quad.placed->quad->floor ? -infinity : -quad.depth, quad.placed);
  });
  return frame;
}

}  // namespace chicane
