#pragma once

#include "core/render/scene/projection.h"
#include "core/track/track.h"

namespace chicane {

/// Keeps the walker in sight. Whatever hides them turns faint, and as they go indoors the building's roof and upper
/// floors fade out.
class InteriorFade {
 public:
  /// Fades nothing.
  InteriorFade() = default;
  InteriorFade(const Track& track, const AngleProjection& view, Vec3 foot);

  double opacityOf(const SceneQuad& placed) const;
  /// For an object on an upper floor.
  double opacityAt(Vec3 place) const;

 private:
  bool isOfBuilding(const Quad& quad) const { return building_.contains(quad.id) || building_.contains(quad.group); }
  bool hidesWalker(const SceneQuad& placed) const;

  bool isActive_ = false;
  Vec3 foot_{0};
  Vec3 toViewer_{0};
  /// From 0 outdoors to 1 well inside.
  double indoors_ = 0;
  /// The structures, quads and groups that are overhead.
  IdSet building_;
  Box plan_;
};

}  // namespace chicane
