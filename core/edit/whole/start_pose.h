#pragma once

#include "core/course/limits.h"
#include "core/geometry/centre_line.h"

namespace chicane {

/// For a table that is to begin at this station.
inline StartPose poseAt(const Station& station, const StartPose& old, bool backwards) {
  const double grade = std::clamp(station.grade, -limits::startGrade, limits::startGrade);
  return {rounded(station.position.x, 6),
          rounded(station.position.y, 6),
          rounded(std::clamp(station.z, -limits::coordinate, limits::coordinate), 6),
          rounded(wrapped(degrees(station.heading) + (backwards ? 180 : 0), 360.0), 8),
          rounded(backwards ? -grade : grade, 9),
          old.unknown};
}

}  // namespace chicane
