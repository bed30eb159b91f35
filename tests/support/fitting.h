#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane::test {

/// The farthest that any place on either lies from the other in plan, whichever stretch is nearest.
double farthestApart(const CentreLine& a, const CentreLine& b);
double farthestApart(const CentreLine& road, std::span<const Vec2> line);

/// A place at each sample of the road. A lap's first one is there again at the end.
std::vector<Vec2> placesAlong(const Course& course);

/// The codes of the course's errors, or of all its problems.
std::vector<std::string> errorCodes(const Course& course);
std::vector<std::string> problemCodes(const Course& course);

bool autopilotFinishes(const Course& course);

}  // namespace chicane::test
