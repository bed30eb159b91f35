#pragma once

#include <optional>

#include "core/assets/assets.h"
#include "core/render/shot.h"
#include "core/render/top/turned_grid.h"
#include "core/track/track.h"

namespace chicane {

/// Looks along the flat ground from behind the focus. Each row of pixels is a view from above at a scale of its own.
class TiltedCamera {
 public:
  TiltedCamera(const Shot& shot, Vec2 size);

  double horizon() const { return horizon_; }
  /// In metres ahead of the camera.
  static constexpr double reach = 280;
  double depthOf(Vec2 place) const { return glm::dot(place - eye_, forward_); }
  double depthOfRow(double y) const { return height_ * focalLength_ / (y - horizon_); }
  double pixelsPerMetre(double depth) const { return focalLength_ / depth; }
  double bearingOf(Vec2 place) const { return headingOf(place - eye_); }
  /// The place must lie ahead.
  Vec2 pixelOf(Vec2 place) const;
  /// Nothing in the sky, and beyond the reach.
  std::optional<Vec2> placeOf(Vec2 pixel) const;
  /// For a picture of that one row, which lies below the horizon.
  TopDownCamera cameraOfRow(int y) const;
  /// Holds all the ground that it shows.
  Box area() const;

 private:
  BinaryAngle heading_;
  Vec2 forward_;
  Vec2 eye_;
  double height_;
  double middle_;
  double horizon_;
  double focalLength_;
};

void renderTilted(Image& image, const Track& track, Assets& assets, const Shot& shot);

}  // namespace chicane
