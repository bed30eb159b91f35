#pragma once

#include <string_view>

#include "core/io/import/import.h"

namespace chicane {

/// A table, a centre line or quads, from a CSV or a game's source. The course has ids but no name. May `refuse`.
/// Text that holds hardly a number is told to be of another format, unless its file is named as a CSV.
Imported importText(std::string_view utf8, const ImportOptions& options, Progress* progress, bool isNamedCsv = true);

}  // namespace chicane
