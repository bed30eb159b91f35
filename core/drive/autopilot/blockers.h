#pragma once

#include "core/track/track.h"

namespace chicane {

/// Road where a car's middle must not be, because of a thing or a solid quad.
struct Blocker {
  Span along;
  double left = 0;
  double right = 0;
  /// Otherwise it is a hazard, which only costs time.
  bool solid = true;
  /// The object, rule, quad or structure.
  Id id = 0;
};

/// Those on the road and within `margin` of its edges. Empty unless one of them lies where the autopilot may drive.
std::vector<Blocker> findBlockers(const Track& track, double margin);

}  // namespace chicane
