#pragma once

#include "core/io/import/outlines/strokes.h"

namespace chicane {

bool namesPitLane(std::string_view name);

/// Adds the longest lap that the ways make together, with its branches, or else the longest road. The ways are in
/// degrees. With `areTheRoad`, that line goes before the file's others even where it is shorter.
void addJoinedWays(Strokes& strokes, std::vector<Stroke> ways, bool areTheRoad);

}  // namespace chicane
