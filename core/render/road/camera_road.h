#pragma once

#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

/// The car, as it lies beside one way.
struct Following {
  const Track* way = nullptr;
  double s = 0;
  double offset = 0;
};

/// Which road the pseudo-3D camera looks along. In a branch's mouth it turns from one road to the other, by where the
/// car is between them, so that the view never jumps.
struct CameraRoad {
  Following own;
  /// In a mouth: the other road's way, its route, and how far the camera has turned to it, from 0 to 1.
  Following other{};
  const Track* otherRoute = nullptr;
  const Track* ownRoute = nullptr;
  double otherShare = 0;
  /// The backdrop moves as for this place on the main road, and by how much farther right the camera has turned.
  double backdropAt = 0;
  double backdropTurn = 0;

  /// The same view, drawn from the other road.
  CameraRoad swapped() const { return {other, own, ownRoute, otherRoute, 1 - otherShare, backdropAt, backdropTurn}; }
};

/// Its own road is the one that counts for more.
CameraRoad roadStageFor(const Track& track, const Shot& shot);

}  // namespace chicane
