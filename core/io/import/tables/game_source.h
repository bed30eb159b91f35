#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/course/layout.h"

// Rows as they stand in a game's source, whose lines end in "\n". These may `refuse`.

namespace chicane {

/// One array or table, with at least one row.
struct SourceTable {
  std::string name;
  std::vector<Row> rows;
};

/// `set_array name, index, count, curve, pitch`, with curve and pitch times 100. None if there is no such line.
std::vector<SourceTable> readHspTables(std::string_view text);

/// Rows such as `{ct=6,tu=-1}` or, where there are none, strings such as "6,-1,0;8,0,0".
std::vector<SourceTable> readPico8Tables(std::string_view text);

/// Rows with other usual keys, such as `{length=14,curve=-0.5}`.
std::vector<SourceTable> readLuaTables(std::string_view text);

/// A row from a game's three numbers; a wrong one is refused by its line.
Row sourceRow(int line, double count, double curve, double pitch);

}  // namespace chicane
