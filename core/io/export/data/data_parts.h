#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/course/game_numbers.h"

// The lists of the json, lua and c exports, which a game can do without one by one.

namespace chicane {

struct DataPart {
  std::string_view key;
  Text help;
  /// The kinds of game that usually read it.
  Games usualFor;
};

/// In the order of the export. Only C has the last, `sine`.
std::span<const DataPart> dataParts();

using PartNames = std::set<std::string_view>;
/// In bytes.
using PartSizes = std::map<std::string_view, std::size_t>;

/// From `ExportOptions::parts`.
Result<PartNames> parseParts(std::string_view text);
/// The reverse.
std::string partsText(const PartNames& names);
PartNames usualParts(const Games& games, bool withSine);

}  // namespace chicane
