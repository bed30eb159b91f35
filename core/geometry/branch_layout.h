#pragma once

#include "core/geometry/centre_line.h"

namespace chicane {

/// The main road that a branch takes the place of. Nothing if it would run backwards, or across a gap in the lap.
std::optional<Span> bypassedSpan(const CentreLine& main, const Branch& branch);

Vec2 positionOf(const BranchPoint& point, const CentreLine& main);

/// The branch as an open course of points, with the zones, rules and objects that lie on it and no others. So all
/// that works on a road works on a branch.
Course courseOfBranch(const Course& course, const CentreLine& main, const Branch& branch);

/// Of the main road, or of the branch with this id.
CentreLine lineOfRoute(const Course& course, Id route);
Ruler rulerOfRoute(const Course& course, Id route);

}  // namespace chicane
