#pragma once

#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

/// A stretch over which the road turns one way.
struct Bend {
  double begin = 0;
  double end = 0;
  /// Where it is tightest.
  double apex = 0;
  double radius = 0;
  /// Radians; positive is right.
  double turn = 0;
};

/// In driving order. Kinks and long sweeps that no driver would call a corner are left out.
std::vector<Bend> bendsOf(const CentreLine& line);

}  // namespace chicane
