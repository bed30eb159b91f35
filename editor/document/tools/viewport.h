#pragma once

#include "core/render/scene/projection.h"
#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

/// The map or the scene view, as the tools see it.
struct Viewport {
  AngleProjection projection;
  bool isMap = true;
  /// Pixels for each pixel of a screen at 100 %.
  double scale = 1;
  /// The Snap switch.
  bool snap = false;
  /// What a click passes by.
  Cutaway outOfReach{};

  Vec2 pixelOf(Vec3 place) const { return projection.pixelOf(place); }
  /// The length that covers this many pixels of a screen at 100 %.
  double metresFor(double pixels, Vec3 place) const { return pixels * scale / projection.pixelsPerMetreAt(place); }
  /// Of the grid that the map draws, and that drags snap to.
  double gridStep(Vec3 place) const;
  /// Where the level plane at height `z` lies under a pixel. Near the horizon and above it, a far place that way.
  Vec3 onLevel(Vec2 pixel, double z) const;
};

struct Pointer {
  Vec2 pixel{0};
  bool shift = false;
  bool ctrl = false;
  bool alt = false;
  /// The second press of a double click.
  bool isDouble = false;
};

struct SurfaceHit {
  Vec3 place{0};
  /// Of the quad, the structure or, on the map, the area; 0 for the ground.
  Id id = 0;
};

/// The first quad under a pixel, or else the ground.
SurfaceHit surfaceUnder(const Track& track, const Viewport& viewport, Vec2 pixel);

}  // namespace chicane
