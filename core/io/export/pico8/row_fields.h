#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/io/export/job.h"

namespace chicane {

/// What a row of the tutorial's game holds besides its numbers: `tnl`, and the scenery `bgl`, `bgr` and `bgc`. The
/// values are Lua source.
using RowFields = std::map<std::string_view, std::string>;

/// For each segment. With scenery, it notes the names that the cartridge must define.
std::vector<RowFields> rowFieldsOfSegments(ExportJob& job);

}  // namespace chicane
