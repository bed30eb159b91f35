#pragma once

#include "core/io/import/import.h"
#include "core/io/import/tables/sheet.h"

namespace chicane {

/// Judges columns that could mean two things by the road that each reading gives. The result is empty if the usual
/// reading holds, has one entry if another is plainly right, and two if the user has to choose.
std::vector<Reading> otherReadingsOf(const Sheet& sheet, const ImportOptions& options);

/// Whether the columns hold the places of a smooth line.
bool holdsRoad(const Sheet& sheet, int xColumn, int yColumn);
/// Whether x and y span so little, so far from 0, that they can only be degrees.
bool holdsDegrees(const Sheet& sheet, int xColumn, int yColumn);

}  // namespace chicane
