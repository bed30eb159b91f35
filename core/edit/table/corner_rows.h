#pragma once

#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

/// A row for each corner and each straight of a points course, with curves only. Each turns exactly as far as its
/// corner does, and together they have as many segments as `line`.
std::vector<Row> rowsOfCorners(const CentreLine& line, const Profile& profile);

}  // namespace chicane
