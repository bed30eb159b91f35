#pragma once

#include <vector>

#include "core/assets/image.h"
#include "core/render/road/road_cells.h"

namespace chicane::pseudo3d {

/// A flat piece of something that is not level with the road, ready to draw.
struct Face {
  /// A triangle repeats its last.
  std::array<Vec2, 4> corners;
  Colour colour;
  /// Of its farthest part.
  double ahead = 0;
  int clipRow = 0;
  /// Pixels that are left out.
  Box hole{};
  /// How strongly the pattern of rock shows, 0 to 1, and where the first three corners lie in it.
  double grain = 0;
  std::array<Vec2, 3> grainAt{};

  bool covers(Vec2 pixel) const;
};

void drawFace(Image& image, const Face& face);

/// Whether a triangle on the screen shows its front.
bool facesCamera(Vec2 a, Vec2 b, Vec2 c);

/// From offsets right of the centre line to those away from it on one side, or back.
inline Vec2 onSide(Hand hand, Vec2 place) { return {signOf(hand) * place.x, place.y}; }
inline Box onSide(Hand hand, const Box& box) { return Box::between(onSide(hand, box.low), onSide(hand, box.high)); }

/// A line in a rib's plane. What it sweeps out is seen from its left, so a solid's outline runs clockwise.
struct Stroke {
  Vec2 from;
  Vec2 to;
};

/// Makes the faces of one cell. Later ones lie on top.
class FaceMaker {
 public:
  FaceMaker(std::vector<Face>& faces, const Cell& cell, const Shading& air) : faces_(faces), cell_(cell), air_(air) {}

  /// Along the road, from a line in the near rib to one in the far rib.
  void sweep(const Stroke& near, const Stroke& far, Colour colour);
  /// Four sides along the road, each with its own light.
  void beam(const Box& near, const Box& far, Colour colour);
  /// In the near rib, facing the camera.
  void panel(const std::array<Vec2, 4>& corners, Colour colour);
  void panel(const Box& box, Colour colour);

 private:
  std::vector<Face>& faces_;
  const Cell& cell_;
  Shading air_;
};

}  // namespace chicane::pseudo3d
