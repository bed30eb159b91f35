#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace chicane {

struct CsvCell {
  std::string text;
  bool quoted = false;
};

struct CsvRow {
  /// Where it starts in the file, from 1.
  int line = 0;
  /// Without the empty ones at the end.
  std::vector<CsvCell> cells;
  /// What WOLF RPG Editor calls the row. It is not one of the cells.
  std::string dataName;
  bool isComment = false;
};

struct Csv {
  /// A space stands for any run of blanks.
  char separator = ',';
  /// Whether WOLF RPG Editor wrote it, which quotes text and nothing else.
  bool isWolf = false;
  /// The rows that hold anything. Of the comments, only the first ones are kept, since one may be the header.
  std::vector<CsvRow> rows;
};

/// Splits text as people save it into cells. Lines end in "\n". May `refuse`.
Csv readCsv(std::string_view text);

bool isWolfDump(std::string_view text);

/// As `parseNumber`, but a comma counts only between digits, and thousands may be marked where that is plain.
std::optional<double> cellNumber(std::string_view text);
int countNumbers(const CsvRow& row);
int countWords(const CsvRow& row);

[[noreturn]] void refuseAt(int line, const Message& cause);

}  // namespace chicane
