#pragma once

#include "core/io/export/data/data.h"
#include "core/io/export/job.h"

namespace chicane {

inline constexpr std::string_view exportFormatName = "chicane-export";
/// Keys may be added within a version. A change to what a key means needs a new one.
inline constexpr int exportVersion = 1;

/// All of a theme but its backdrop.
Members themePaintMembers(const Theme& theme);

/// All that a game needs, already expanded. The job's track must outlive it.
Members gameData(ExportJob& job, const std::vector<Segment>& segments);

}  // namespace chicane
