#pragma once

#include <array>
#include <vector>

#include "core/assets/art/model.h"
#include "core/assets/art/paint.h"

namespace chicane::art {

/// A depth buffer that keeps the nearest surface of each pixel, and shades it in bands.
/// Positions are in pixels, y down, with z in metres towards the viewer. Normals are right, up, towards the viewer.
class DepthBuffer {
 public:
  DepthBuffer(int width, int height);

  /// The material must outlive the buffer.
  void draw(const std::array<Model::Vertex, 3>& corners, const Material& material);
  void draw(const Model::Ball& ball, double pixelsPerMetre, const Material& material);
  bool covered(int x, int y) const { return colours_.contains(x, y) && surface(x, y).material != nullptr; }
  Image shade(const Light& light) const;

 private:
  struct TerrainKind {
    const Material* material = nullptr;
    float depth = -1e9F;
    float sunlight = 0;  ///< the cosine of the angle to the sun
  };

  const TerrainKind& surface(int x, int y) const { return surfaces_[y * colours_.width + x]; }
  TerrainKind& surface(int x, int y) { return surfaces_[y * colours_.width + x]; }
  int toneStep(int x, int y) const;

  Image colours_;
  std::vector<TerrainKind> surfaces_;
};

}  // namespace chicane::art
