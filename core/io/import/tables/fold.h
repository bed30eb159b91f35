#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/geometry/table.h"

namespace chicane {

/// The `Profile::easeAt` for which rows are folded.
inline constexpr double foldEaseAt = 0.5;

/// Segments at which a row must begin, each with the tag, the name and the properties that this row takes.
/// The properties hold up to the next mark.
using FoldMarks = std::map<int, Row>;

/// Few rows that give these segments in `course`. Those that few rows give exactly come back to 5 decimals. Others
/// keep their curve within 0.008, and the errors do not add up along the road. If the pitches were worked out from
/// heights that span `heightRange`, it is those heights that are kept, within 0.25 % of it. Refuses if cancelled.
std::vector<Row> foldSegments(const Course& course, std::span<const Segment> segments, const FoldMarks& marks,
                              std::optional<double> heightRange, Progress* progress);

}  // namespace chicane
