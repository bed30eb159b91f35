#pragma once

#include "core/render/scene/projection.h"

namespace chicane {

/// North is up. Pixels count from the map's top left.
struct MapCamera {
  Vec2 centre{0};
  double pixelsPerMetre = 0.5;
  Vec2 size{600, 300};

  Vec2 pixelOf(Vec2 place) const { return size / 2.0 + (place - centre) * Vec2(1, -1) * pixelsPerMetre; }
  Vec2 placeOf(Vec2 pixel) const { return centre + (pixel - size / 2.0) * Vec2(1, -1) / pixelsPerMetre; }
  Box area() const { return Box::between(placeOf(Vec2(0)), placeOf(size)); }

  void pan(Vec2 pixels) { centre = placeOf(size / 2.0 - pixels); }
  /// The place under `pixel` stays there.
  void zoom(double factor, Vec2 pixel) {
    const Vec2 place = placeOf(pixel);
    pixelsPerMetre = std::clamp(pixelsPerMetre * factor, 2e-4, 200.0);
    pan(pixel - pixelOf(place));
  }
  void fit(const Box& box) {
    const Vec2 scales = size * 0.8 / glm::max(box.size(), Vec2(20));
    centre = box.centre();
    zoom(std::min(scales.x, scales.y) / pixelsPerMetre, size / 2.0);
  }

  /// The map as a view of the scene, so that one set of tools serves both.
  AngleProjection projection(double groundLevel) const {
    return {.eye = {centre, groundLevel}, .elevation = -pi / 2, .centre = size / 2.0, .parallelScale = pixelsPerMetre};
  }
};

/// The least of 1, 2 and 5 times a power of ten that is at least `size`.
inline double roundStep(double size) {
  const double decade = std::pow(10.0, std::floor(std::log10(size)));
  return decade * (size <= decade ? 1 : size <= 2 * decade ? 2 : size <= 5 * decade ? 5 : 10);
}

}  // namespace chicane
