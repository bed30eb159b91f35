#pragma once

#include <vector>

#include "core/render/road/road_sight.h"

namespace chicane::pseudo3d {

/// The offsets at which a line across the road enters and leaves an area, in pairs from the left.
void findCrossings(std::vector<double>& offsets, const LaidArea& area, const Station& station);

/// An upright plane across the road. Places in it are metres to the right of the centre line, and above the road.
struct Rib {
  RoadEdge edge;
  CrossSection section;
  /// Within the lap.
  double s = 0;
  /// The posts before and after it, counted from the start line, and how far it lies between them.
  std::array<int, 2> posts{};
  double share = 0;
  /// Of the road above the camera.
  double height = 0;
  /// It dwindles from 1 to 0 where drawing stops, so that things grow into view.
  double grown = 1;
  /// For each metre above the road, and below it.
  double pixelsUp = 0;
  double pixelsDown = 0;
  int clipRow = 0;

  Vec2 pixelOf(Vec2 place) const {
    return edge.centre + Vec2(place.x * edge.pixelsPerMetre, -place.y * (place.y > 0 ? pixelsUp : pixelsDown));
  }
  /// Noise from -1 to 1 that stays with its place on the road, and changes over so many posts.
  double wobble(int seed, int period = 1) const;
};

/// A few metres of road in which no zone begins or ends.
struct Cell {
  Rib near;
  Rib far;
  const Theme* theme = nullptr;
  /// The road just outside each end. Where the view ends, it is the cell's own.
  CrossSection before;
  CrossSection after;
  /// The whole tunnel or bridge that it is part of.
  Span cover;

  int number() const { return near.posts[0]; }
  bool beginsAtPost() const { return near.share < 1e-6; }
};

/// Near to far. No cell reaches past a post.
std::vector<Cell> cellsInView(const RoadSight& sight);
/// Imagined posts stand evenly along the road, so that rocks, rails and lamps keep their places.
double postSpacing(const RoadSight& sight);

}  // namespace chicane::pseudo3d
