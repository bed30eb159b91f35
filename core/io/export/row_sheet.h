#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/course/game_numbers.h"
#include "core/course/layout.h"

namespace chicane {

struct RowSheet {
  /// A line for the header and one for each row. The columns after `blend` are there only if they are used.
  std::string text;
  /// What is left out.
  Notes notes;
};

/// Rows as cells for a spreadsheet, which `parseRows` reads again.
Result<RowSheet> rowSheet(std::span<const Row> rows, char separator, std::string (*writeNumber)(double),
                          double easeAt = Profile().easeAt);

}  // namespace chicane
