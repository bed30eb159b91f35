#pragma once

#include <optional>
#include <vector>

#include "core/base/progress.h"
#include "core/geometry/bends.h"
#include "core/track/track.h"

namespace chicane {

struct RacingNode {
  /// Right of the centre line.
  double offset = 0;
  Vec2 position{0};
  /// Of the line itself in free handling, and of the road in arcade handling.
  double curvature = 0;
  double speed = 0;
  /// In `planLanes`, how far to each side the lanes can lie where more than the road's width may limit them.
  std::optional<double> laneRoom;
  /// It leads to a jump that the car must make, so no car may take it slower.
  bool runUp = false;
  /// The car meets an obstacle here.
  bool blocked = false;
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
/// shorter than another, the centre line. Either goes round obstacles and slow surfaces, and over boosts. If it is
/// cancelled, the result is of no use.
RacingLine planRacingLine(const Track& track, const Progress* progress = nullptr);

/// It leaves the centre only for what lies on the road. Quick enough to make after every edit.
RacingLine planCentreLine(const Track& track);

/// The same line, for a car that comes onto an open road at speed.
RacingLine withRollingStart(RacingLine plan, const Track& track);

/// How far the two passing lanes lie to each side of the centre line.
double laneOffsetAt(const Station& station);
/// The line between the two lanes, with speeds that are safe in either lane and on the way from there to `plan`.
RacingLine planLanes(const Track& track, const RacingLine& plan);

/// The lowest planned speed in a bend.
double speedThrough(const Bend& bend, const CentreLine& line, const RacingLine& plan);

/// The nearest one to `s`.
const RacingNode& nodeAt(const RacingLine& plan, const CentreLine& line, double s);

}  // namespace chicane
