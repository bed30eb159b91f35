#pragma once

#include <array>
#include <vector>

#include "core/assets/image.h"
#include "core/base/maths.h"

// Sprites are renderings of small solid models, so that every direction and the view from above agree.

namespace chicane::art {

struct Material {
  Colour colour;
  /// Speckle in the shading, 0 to 1. It also frays the edge of a ball.
  double grain = 0;
  /// Takes a sharp highlight and no dithering.
  bool glossy = false;
  /// Shows its own colours whatever the light.
  bool glows = false;
  /// In place of `colour`. Transparent pixels are holes.
  Image picture;
  /// The metres that one repeat of the picture covers on a flat face. 0: it is stretched over the face.
  double tile = 0;
};

inline Material glowing(int hex) { return {.colour = rgb(hex), .glows = true}; }
inline Material glowing(Image picture) { return {.glows = true, .picture = std::move(picture)}; }

inline constexpr Vec3 up{0, 0, 1};

/// Metres: x right, y ahead, z up from the ground. Each shape takes the material last given to `use`.
class Model {
 public:
  struct Vertex {
    Vec3 at;
    Vec3 normal;
    Vec2 uv;
  };
  struct Triangle {
    std::array<Vertex, 3> corners;
    int material = 0;
  };
  struct Ball {
    Vec3 centre;
    double radius = 0;
    /// Added to the ball's normals, so that many balls can shade as one mass.
    Vec3 facing;
    int material = 0;
  };
  using Ring = std::vector<Vec3>;

  Model& use(Material material);
  Model& use(int hex) { return use({.colour = rgb(hex)}); }

  /// Corners in the order of a picture's bottom left, bottom right, top right and top left.
  void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
  /// As a gable: a picture's bottom left, bottom right and top middle.
  void triangle(Vec3 a, Vec3 b, Vec3 c);
  /// An upright rectangle at this y, which faces a viewer behind the model.
  void panel(double left, double right, double y, double bottom, double top);
  /// With no underside.
  void box(Vec3 low, Vec3 high);
  /// A smooth skin over rings of equally many points. A picture's x runs around the rings, its y from first to last.
  void skin(const std::vector<Ring>& rings);
  /// A smooth tube with open ends.
  void tube(Vec3 from, Vec3 to, double fromRadius, double toRadius);
  void rod(Vec3 from, Vec3 to, double radius) { tube(from, to, radius, radius); }
  /// A flat lid on a convex ring.
  void cap(const Ring& ring);
  void ball(Vec3 centre, double radius, Vec3 facing = Vec3(0));

  const std::vector<Material>& materials() const { return materials_; }
  const std::vector<Triangle>& triangles() const { return triangles_; }
  const std::vector<Ball>& balls() const { return balls_; }

 private:
  int current() const { return static_cast<int>(materials_.size()) - 1; }
  Vec2 repeats(Vec2 size) const;
  void addFlat(std::array<Vertex, 3> corners);

  std::vector<Material> materials_;
  std::vector<Triangle> triangles_;
  std::vector<Ball> balls_;
};

/// A circle around an axis. Its last point repeats its first.
Model::Ring circle(Vec3 centre, Vec3 axis, double radius, int sides = 12);

}  // namespace chicane::art
