#include "core/track/areas.h"

namespace chicane {

bool polygonContains(std::span<const Vec2> corners, Vec2 place) {
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 from = corners[i];
    const Vec2 to = corners[(i + 1) % corners.size()];
    if ((from.y > place.y) == (to.y > place.y)) continue;
    if (place.x < mix(from.x, to.x, (place.y - from.y) / (to.y - from.y))) inside = !inside;
  }
  return inside;
}

std::vector<LaidArea> layAreas(const Course& course, const Surfaces& surfaces) {
  std::vector<LaidArea> laid;
  for (const Area& area : course.areas) {
    Box bounds;
    for (const Vec2 corner : area.corners) bounds.add(corner);
    laid.push_back({area.id, area.corners, bounds, surfaces.find(area.surface).value_or(SurfaceId::off)});
  }
  return laid;
}

const LaidArea* areaAt(std::span<const LaidArea> areas, Vec2 place) {
  const auto holds = [&](const LaidArea& area) {
    return area.bounds.contains(place) && polygonContains(area.corners, place);
  };
  const auto top = std::find_if(areas.rbegin(), areas.rend(), holds);
  return top == areas.rend() ? nullptr : &*top;
}

}  // namespace chicane
