#pragma once

#include <array>

#include "core/base/maths.h"

namespace chicane {

struct Ray {
  Vec3 origin;
  /// Of length 1.
  Vec3 direction;
};

/// Angle projection: a point's bearing and elevation, as seen from the eye, are its place on the screen.
struct AngleProjection {
  Vec3 eye{0};
  double azimuth = 0;
  double elevation = 0;
  /// Where the line of sight meets the screen: its middle.
  Vec2 centre{640, 480};
  double pixelsPerDegree = 50;
  /// Pixels down for each square pixel from the middle.
  double droop = 0;
  /// Above 0, a parallel projection with this many pixels for each metre takes the place of the angles.
  double parallelScale = 0;
  /// As the article's engine computes: hundredths of a metre, tenths of a degree, and sines in thousandths.
  bool wholeNumbers = false;
  /// Above 0, the eye and each place are first rounded to a game's units, and no edge is halved.
  double unitsPerMetre = 0;

  Vec2 pixelOf(Vec3 place) const;
  Ray rayThrough(Vec2 pixel) const;
  /// The way from a place to the viewer, ending at the eye or, in a parallel projection, far outside the scene.
  Vec3 toViewer(Vec3 place) const;
  double pixelsPerMetreAt(Vec3 place) const;
  /// Greater is farther. In perspective it is the squared distance.
  double depthOf(Vec3 place) const;
  Vec3 lineOfSight() const;
  bool parallel() const { return parallelScale > 0; }
  double pixelsPerRadian() const { return degrees(pixelsPerDegree); }
};

/// The planes round all that a screen can show. Each has one bit, so a shape whose corners share a bit is out of view.
class ViewBounds {
 public:
  explicit ViewBounds(const AngleProjection& projection);
  /// `margin` is in metres.
  unsigned outside(Vec3 place, double margin = 0) const {
    unsigned bits = 0;
    for (std::size_t i = 0; i < planes_.size(); ++i) {
      bits |= glm::dot(place - eye_, planes_[i].normal) > planes_[i].offset + margin ? 1U << i : 0U;
    }
    return bits;
  }

 private:
  struct Plane {
    /// Points outward; 0 for a side that has no bound.
    Vec3 normal{0};
    double offset = 0;
  };
  Vec3 eye_;
  std::array<Plane, 5> planes_{};
};

}  // namespace chicane
