#pragma once

#include "core/render/roof_fade.h"
#include "core/render/scene/scene_items.h"

namespace chicane {

/// Gives the road's quads their paint, light and haze for one frame of the scene.
class RoadLook {
 public:
  explicit RoadLook(SceneGatherer& scene);

  /// Empty if it is out of view or turned away.
  std::optional<Face> faceOf(const RoadQuad& quad);
  /// Closes a tunnel that goes on past the draw distance, through which daylight would otherwise show.
  std::optional<Face> darknessAhead() const;

 private:
  Face paintedFace(const RoadQuad& quad);
  Shading shadingFor(const RoadQuad& quad, double remoteness) const;
  double roofOpacity(Vec3 place) const;
  bool isHighlighted(const RoadQuad& quad) const;

  SceneGatherer& scene_;
  RoofFade fade_;
  double toTunnel_;
  /// The eye is low and between the walls, so it looks along a tunnel and not through its roof.
  bool fromRoad_;
};

}  // namespace chicane
