#pragma once

#include <cstdint>
#include <optional>

#include "core/track/finish.h"

namespace chicane {

enum class RoadPart : std::uint8_t {
  /// From edge to edge, left to right.
  surface,
  /// A shoulder and its kerb; the image runs from the road's edge outward.
  shoulder,
  /// Level ground and slope beside a raised road.
  bank,
  /// Walls, parapets, girders, piers and abutments.
  masonry,
  /// These three lie just above other quads.
  line,
  patch,
  area,
  rail,
  /// Its walls, ceiling and portals.
  tunnel,
  lamp,
  cliff,
  /// What a tunnel runs through.
  hill,
  /// From the ground's level down to water or a valley's floor.
  slope,
  water,
  valley,
};

/// Where a quad comes in the scene's order of drawing.
enum class Elevation : std::uint8_t {
  /// Sorted by depth.
  raised,
  /// It lies on the ground, so nothing can be behind it.
  level,
  /// Below the ground, and seen only where that is open.
  sunken,
};

inline constexpr double wallHeight = 0.9;

struct RoadQuad {
  Corners corners;
  RoadPart part;
  Finish finish;
  /// The road that it belongs to.
  Span along{};
  /// What it is sorted by: its centre, or that of the quad on which it lies.
  Vec3 anchor = centreOf(corners);
  /// For the finish's pattern or image.
  std::array<Vec2, 4> uv{};
  /// What a car would drive on.
  std::optional<SurfaceId> surface{};
  Stripe stripe = Stripe::a;
  /// Above 0, the bands of the course's usual cross-section with this many lanes take the place of the finish.
  int bandedLanes = 0;
  /// How much of the daylight does not reach it.
  double shadow = 0;
  /// Seen only from the side on which its corners run anticlockwise.
  bool oneSided = false;
  /// It hides road from above, as part of an area on the road or of a tunnel's roof.
  bool overRoad = false;
  Elevation elevation = Elevation::raised;
  /// `along` counts along this route.
  Id route = 0;
  /// It is a branch's road in a mouth, over which the main road lies.
  bool underMainRoad = false;
  /// The same from frame to frame.
  std::uint64_t key = 0;

  double s() const { return (along.from + along.to) / 2; }
  void mapFromAbove(const UvMap& map) {
    for (int i = 0; i < 4; ++i) uv[i] = map.at(corners[i]);
  }
  /// Makes it one-sided.
  void turnTowards(Vec3 direction) {
    oneSided = true;
    if (glm::dot(normalOf(corners), direction) >= 0) return;
    std::swap(corners[1], corners[3]);
    std::swap(uv[1], uv[3]);
  }
};

inline Box planBoundsOf(const Corners& corners) {
  Box bounds;
  for (const Vec3& corner : corners) bounds.add(Vec2(corner));
  return bounds;
}

inline std::array<Vec2, 4> inPlan(const Corners& corners) { return {corners[0], corners[1], corners[2], corners[3]}; }

inline Corners atHeight(const std::array<Vec2, 4>& shape, double z) {
  return {Vec3(shape[0], z), Vec3(shape[1], z), Vec3(shape[2], z), Vec3(shape[3], z)};
}

}  // namespace chicane
