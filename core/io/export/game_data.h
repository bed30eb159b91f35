#pragma once

#include "core/io/export/data.h"
#include "core/io/export/job.h"

namespace chicane {

inline constexpr std::string_view exportFormatName = "chicane-export";
/// Keys may be added within a version. A change to what a key means needs a new one.
inline constexpr int exportVersion = 1;

/// All that a game needs, already expanded. The job's track must outlive it.
Members gameData(ExportJob& job, std::vector<Segment> segments);

}  // namespace chicane
