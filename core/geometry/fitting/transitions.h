#pragma once

#include "core/geometry/fitting/fit.h"

namespace chicane {

/// Gives each abrupt corner of a fitted course a transition, where the road then stays within `tolerance` of the trace,
/// or no farther from it than it was.
void addTransitions(Course& course, const Trace& trace, const Fit& fit, double tolerance);

}  // namespace chicane
