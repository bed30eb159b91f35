#pragma once

#include "core/render/road/faces.h"

namespace chicane::pseudo3d {

/// All that rises above the road or falls below it. A course with no zones or areas has none, as its walls are only
/// paint.
struct Relief {
  explicit Relief(const RoadSight& sight);

  /// Near to far.
  std::vector<Cell> cells;
  /// Metres above the camera. Each lies under the lowest road in view that runs beside it.
  double seaLevel = 0;
  double valleyLevel = 0;
  /// Each is in order from far to near.
  std::vector<Face> above;
  std::vector<Face> below;
};

}  // namespace chicane::pseudo3d
