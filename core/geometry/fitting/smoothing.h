#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/geometry/fitting/trace.h"

namespace chicane {

/// Takes out noise that is shorter than about `planReach` metres in plan and `heightReach` in height. Corners keep
/// their size, and an open trace its ends.
Trace smoothed(const Trace& trace, double planReach, double heightReach);

/// Without the points that lie within `step` of the last one kept, such as the scribble of a pause.
Trace thinned(const Trace& trace, double step);

/// An open trace as a lap. Where its end runs on past its start, that part is left out.
Trace closedUp(const Trace& trace);

/// The smallest radius that is allowed at a point.
using LeastRadius = std::function<double(const TracePoint&)>;

/// The trace in steps of about `spacing`, with its tight corners opened out and the rest left where it is: an arc
/// of the least radius fits between the middles of any two steps that meet. A scribble may keep some tight ones.
Trace openedOut(const Trace& trace, double spacing, const LeastRadius& leastRadius, const Progress* progress);

}  // namespace chicane
