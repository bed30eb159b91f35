#pragma once

#include <functional>

#include "core/course/scene.h"
#include "core/render/raster/triangle.h"
#include "core/render/scene/projection.h"

namespace chicane {

struct Vertex {
  Vec3 place;
  Vec2 pixel;
  double distance;
  /// See ViewBounds.
  unsigned outside;
  Vec2 uv{0};
};

/// Draws quads through an angle projection, in which straight edges bend. An edge is halved until it is nearly
/// straight on the screen. That depends on its two ends alone, so neighbours agree and leave no crack.
class QuadPainter {
 public:
  using Tracer = std::function<void(const std::array<Vec2, 3>&)>;

  QuadPainter(Image& image, const AngleProjection& projection);

  const ViewBounds& bounds() const { return bounds_; }
  bool canSee(const Corners& corners) const;
  Vertex project(Vec3 place, Vec2 uv = Vec2(0)) const;
  void draw(const Corners& corners, const std::array<Vec2, 4>& uv, const Material& material);
  /// `plain` spares the halving that only a texture needs. Neighbours must agree on it.
  void draw(const std::array<Vertex, 4>& corners, const Material& material, bool plain = false);
  /// Gives `take` the triangles that the quad would be drawn as, in pixels, and draws nothing.
  void trace(const Corners& corners, const Tracer& take);

 private:
  bool needsHalving(const Vertex& a, const Vertex& b) const;
  Vertex halfWay(const Vertex& a, const Vertex& b) const;
  void drawTriangle(const Vertex& a, const Vertex& b, const Vertex& c, int depth);

  Image& image_;
  const AngleProjection& projection_;
  ViewBounds bounds_;
  double tolerance_;
  /// How far an edge bends, for each square pixel of its length.
  double bow_;
  const Material* material_ = nullptr;
  const Tracer* tracer_ = nullptr;
  bool plain_ = false;
};

}  // namespace chicane
