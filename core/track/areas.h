#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/course/surfaces.h"

namespace chicane {

/// By the even-odd rule.
bool polygonContains(std::span<const Vec2> corners, Vec2 place);

/// An area, ready to be asked. Its corners belong to the course.
struct LaidArea {
  Id id = 0;
  std::span<const Vec2> corners;
  Box bounds;
  SurfaceId surface = SurfaceId::off;
};

/// In the course's order, so the last lies on top.
std::vector<LaidArea> layAreas(const Course& course, const Surfaces& surfaces);

/// The top one there, or null.
const LaidArea* areaAt(std::span<const LaidArea> areas, Vec2 place);

}  // namespace chicane
