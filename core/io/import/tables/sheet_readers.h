#pragma once

#include "core/io/import/import.h"
#include "core/io/import/tables/sheet.h"

// One reader for each kind of CSV. Each may `refuse`, and adds what it assumes to the sheet's notes.

namespace chicane {

enum class SheetKind : std::uint8_t { rows, segments, sections, centreLine, quads };

/// Whether the first column counts up from 0 or 1.
bool numbersItsRows(const Sheet& sheet);
/// Whether the first column could be the counts of a table.
bool beginsWithCounts(const Sheet& sheet);

/// Goes by the columns' roles. Where there is no header, it goes by the numbers, and gives the columns their roles.
SheetKind identifySheet(Sheet& sheet);

/// Gives the columns of a table that has no header their roles, in the order of the `table-csv` export.
void assignRowColumns(Sheet& sheet);
std::vector<Row> readSheetRows(Sheet& sheet);
/// The `Profile::easeAt` that the rows are meant for, if the sheet says.
std::optional<double> readSheetEaseAt(const Sheet& sheet);

/// A line for each segment, with its curve and either its pitch or its height.
Imported importSegmentSheet(Sheet& sheet, const ImportOptions& options, Progress* progress);
/// A line for each call of javascript-racer's `addRoad(enter, hold, leave, curve, y)`.
Imported importSectionSheet(Sheet& sheet, const ImportOptions& options);
Imported importCentreLineSheet(Sheet& sheet, const ImportOptions& options, Progress* progress);
Imported importQuadSheet(Sheet& sheet, const ImportOptions& options);

/// Notes the columns that have none of these roles.
void noteLeftOut(Sheet& sheet, std::span<const std::string_view> roles);

}  // namespace chicane
