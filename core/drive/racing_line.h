#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/geometry/bends.h"
#include "core/track/track.h"

namespace chicane {

struct RacingNode {
  /// Right of the centre line.
  double offset = 0;
  Vec2 position{0};
  /// Of the line itself.
  double curvature = 0;
  double speed = 0;
};

/// A way round the course and the speed along it, with one node for each sample of the centre line.
struct RacingLine {
  std::vector<RacingNode> nodes;
  /// A flying lap, or an open course from a standing start.
  double seconds = 0;
};

/// How many samples make about 2 m, the finest detail that a line is planned in.
int samplesInStride(const CentreLine& line);

/// How far from the centre line the autopilot may go at this station.
double roomAt(const Station& station);

/// In free handling, the line that evens out its curvature within the road. In arcade handling, where no line is
/// shorter than another, the centre line. If it is cancelled, the result is of no use.
RacingLine planRacingLine(const Track& track, const Progress* progress = nullptr);

/// Quick enough to make after every edit.
RacingLine planCentreLine(const Track& track);

/// How far the two passing lanes lie to each side of the centre line.
double laneOffsetAt(const Station& station);
/// The centre line, with speeds that are safe in either lane and on the way from there to `plan`.
RacingLine planLanes(const Track& track, const RacingLine& plan);

/// The speed at which the autopilot takes a steady curve.
double cornerSpeed(const Handling& handling, double curvature);

/// The lowest planned speed in a bend.
double speedThrough(const Bend& bend, const CentreLine& line, const RacingLine& plan);

}  // namespace chicane
