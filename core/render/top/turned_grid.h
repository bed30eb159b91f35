#pragma once

#include <array>

#include "core/assets/image.h"
#include "core/base/binary_angle.h"
#include "core/track/ground/chunk_grid.h"

namespace chicane {

/// A view from above that keeps one place at one pixel, with a heading pointing up.
class TopDownCamera {
 public:
  /// The heading is rounded to the sine table's steps.
  TopDownCamera(Vec2 place, BinaryAngle heading, Vec2 pixel, double pixelsPerMetre)
      : place_(place), forward_(BinaryAngle::directionOfStep(heading.step())), pixel_(pixel), scale_(pixelsPerMetre) {}

  Vec2 pixelOf(Vec2 place) const {
    return pixel_ + Vec2(glm::dot(place - place_, rightOf(forward_)), -glm::dot(place - place_, forward_)) * scale_;
  }
  std::array<Vec2, 4> pixelsOf(std::array<Vec2, 4> shape) const {
    for (Vec2& corner : shape) corner = pixelOf(corner);
    return shape;
  }
  Vec2 placeOf(Vec2 pixel) const {
    return place_ + (rightOf(forward_) * (pixel.x - pixel_.x) - forward_ * (pixel.y - pixel_.y)) / scale_;
  }
  /// Holds all that an image of this size shows.
  Box areaOf(const Image& image) const;
  Vec2 forward() const { return forward_; }
  double pixelsPerMetre() const { return scale_; }

 private:
  Vec2 place_;
  Vec2 forward_;
  Vec2 pixel_;
  double scale_;
};

using Palette = std::array<Colour, 256>;

/// Gives each pixel the colour of the cell under its centre, by additions from one turned corner.
void drawTurnedGrid(Image& image, ChunkGrid& grid, const TopDownCamera& camera, const Palette& palette);

}  // namespace chicane
