#include "core/io/import/tables/csv.h"

#include <algorithm>

#include "core/base/strings.h"

namespace chicane {
namespace {

constexpr std::size_t maxCsvColumns = 1000;
constexpr std::size_t maxCsvCells = 4'000'000;
constexpr std::size_t maxCsvRows = 1'000'000;
constexpr std::size_t maxKeptComments = 200;

constexpr std::string_view wolfStart = "<<--CSV_START-->>";
constexpr std::string_view wolfEnd = "<<--CSV_END-->>";
constexpr std::string_view wolfName = "<<!--DATANAME--!>>";

bool isSpreadsheetError(std::string_view text) {
  constexpr std::string_view errors[] = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  return std::any_of(std::begin(errors), std::end(errors), [&](auto error) { return text.starts_with(error); });
}

class CsvScanner {
 public:
  CsvScanner(std::string_view text, char separator, int line) : rest_(text), separator_(separator), line_(line) {}

  bool done() const { return rest_.empty(); }

  CsvRow nextRow() {
    CsvRow row{.line = line_};
    skipBlanks();
    if (const std::size_t marker = commentMarker()) {
      // A comment ends with its line, whatever quotes it holds.
      const std::string_view comment = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(comment.size());
      CsvScanner inner(comment.substr(marker), separator_, line_);
      if (++comments_ <= maxKeptComments)
        row.cells = attempt([&] { return inner.cells(); }).value_or(std::vector<CsvCell>());
      row.isComment = true;
    } else {
      row.cells = cells();
    }
    take('\n');
    ++line_;
    return row;
  }

 private:
  bool take(char letter) {
    const bool found = rest_.starts_with(letter);
    if (found) rest_.remove_prefix(1);
    return found;
  }
  void skipBlanks() {
    while (take(' ') || (separator_ != '\t' && take('\t'))) {
    }
  }
  bool atLineEnd() const { return rest_.empty() || rest_.front() == '\n'; }
  void skipLine() { rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size())); }

  std::size_t commentMarker() const {
    if (rest_.starts_with("//") || rest_.starts_with("-- ")) return 2;
    const bool marked = (rest_.starts_with('#') && !isSpreadsheetError(rest_)) || rest_.starts_with('%') ||
                        (rest_.starts_with(';') && separator_ != ';');
    return marked ? 1 : 0;
  }

  std::vector<CsvCell> cells() {
    std::vector<CsvCell> found;
    for (std::size_t column = 0; column == 0 || (separator_ == ' ' ? !atLineEnd() : take(separator_)); ++column) {
      skipBlanks();
      const auto isNumber = [](const CsvCell& cell) { return cellNumber(cell.text).has_value(); };
      if ((rest_.starts_with("# ") || rest_.starts_with("// ")) && std::ranges::any_of(found, isNumber)) skipLine();
      CsvCell cell = take('"') ? quotedCell(column) : plainCell();
      skipBlanks();
      if (cell.text.empty()) continue;
      if (column >= maxCsvColumns) refuseAt(line_, "there are more than {} columns"_tr(maxCsvColumns));
      found.resize(column);
      found.push_back(std::move(cell));
    }
    return found;
  }

  CsvCell quotedCell(std::size_t column) {
    CsvCell cell{.quoted = true};
    for (bool doubled = true; doubled;) {
      const std::size_t end = rest_.find('"');
      if (end == std::string_view::npos) {
        refuse("line {}, column {}: the quote that opens this cell is never closed"_tr(line_, column + 1));
      }
      cell.text += rest_.substr(0, end);
      rest_.remove_prefix(end + 1);
      doubled = take('"');
      if (doubled) cell.text += '"';
    }
    line_ += std::count(cell.text.begin(), cell.text.end(), '\n');
    const std::string_view after = untilSeparator();
    if (!trimmed(after).empty()) cell.text += after;
    // The exports put an apostrophe before text that a spreadsheet would take for a formula.
    if (cell.text.starts_with('\'') && trimmed(std::string_view(cell.text).substr(1)).find_first_of("=+-@") == 0)
      cell.text.erase(0, 1);
    return cell;
  }

  CsvCell plainCell() {
    const std::string_view text = trimmed(untilSeparator());
    const std::size_t remark = std::min(text.find('#'), text.find("//"));
    if (remark == std::string_view::npos || !cellNumber(text.substr(0, remark))) return {std::string(text)};
    skipLine();
    return {std::string(trimmed(text.substr(0, remark)))};
  }

  std::string_view untilSeparator() {
    const auto ends = [this](char letter) {
      return letter == separator_ || letter == '\n' || (separator_ == ' ' && letter == '\t');
    };
    const std::string_view text = rest_.substr(0, std::find_if(rest_.begin(), rest_.end(), ends) - rest_.begin());
    rest_.remove_prefix(text.size());
    return text;
  }

  std::string_view rest_;
  char separator_;
  int line_;
  std::size_t comments_ = 0;
};

/// As in 1,500.00, 1 500,00 or 1.500,00. Every group but the first has three digits.
std::optional<double> groupedNumber(std::string_view text) {
  if (text.size() < 5 || text.find_first_of("0123456789") > 1) return std::nullopt;
  const std::string spaced = replaced(replaced(text, "\u00A0", " "), "\u202F", " ");
  const std::size_t first = spaced.find_first_of(" ',.");
  const std::size_t sign = spaced.starts_with('-') || spaced.starts_with('+') ? 1 : 0;
  if (first <= sign || first > sign + 3 || spaced[sign] == '0') return std::nullopt;
  const char mark = spaced[first];
  std::size_t at = first;
  while (at < spaced.size() && spaced[at] == mark) {
    if (std::min(spaced.find_first_not_of("0123456789", at + 1), spaced.size()) != at + 4) return std::nullopt;
    at += 4;
  }
  if (spaced.find(mark, at) != std::string::npos) return std::nullopt;
  return parseNumber(replaced(spaced, std::string(1, mark), ""));
}

/// The separator that gives the most numbers in the first rows, and of those the fewest other cells.
char likelySeparator(std::string_view text) {
  constexpr int sampledRows = 200;
  char best = ',';
  std::pair<int, int> bestScore{0, 0};
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    // Blanks within cells that are all numbers part thousands.
    if (separator == ' ' && (best == '\t' || best == ';') && bestScore.second == 0) break;
    std::pair<int, int> score{0, 0};
    CsvScanner scanner(text, separator, 1);
    // The reading proper reports whatever stops this trial.
    [[maybe_unused]] const Result<> trial = attempt([&] {
      for (int sampled = 0; sampled < sampledRows && !scanner.done();) {
        const CsvRow row = scanner.nextRow();
        if (row.isComment || row.cells.empty()) continue;
        ++sampled;
        const int numbers = countNumbers(row);
        // One number among words is as likely a title, such as "Stage 2".
        if (numbers < 2 && separator == ' ') continue;
        score.first += numbers;
        score.second -= numbers > 0 ? countWords(row) : 0;
      }
    });
    if (score > bestScore) {
      best = separator;
      bestScore = score;
    }
  }
  return best;
}

/// Narrows WOLF RPG Editor's dump of a database to its CSV block, and returns the line on which that starts.
int narrowToWolfBlock(std::string_view& text) {
  const auto lineOf = [&](std::size_t at) { return 1 + static_cast<int>(std::count(&text[0], &text[at], '\n')); };
  const auto findLine = [&](std::string_view marker, std::size_t from) {
    std::size_t at = text.find(marker, from);
    while (at != std::string_view::npos && at > 0 && text[at - 1] != '\n') at = text.find(marker, at + 1);
    return at;
  };
  const std::size_t marker = findLine(wolfStart, 0);
  if (marker == std::string_view::npos) return 1;
  const std::size_t start = marker + wolfStart.size();
  const std::size_t end = findLine(wolfEnd, start);
  const int line = lineOf(marker);
  if (end == std::string_view::npos) refuseAt(line, "this block has no {} line; the file is cut short"_tr(wolfEnd));
  if (const std::size_t second = findLine(wolfStart, end); second != std::string_view::npos) {
    refuseAt(lineOf(second), "a second database type starts here; save the one with the quads by itself"_tr);
  }
  text = text.substr(start, end - start);
  return line;
}

/// Moves the row's name out of its cells. False if it has none.
bool takeWolfName(CsvRow& row) {
  if (row.cells.empty() || !row.cells.back().text.starts_with(wolfName)) return false;
  row.dataName = replaced(row.cells.back().text.substr(wolfName.size()), "<<COMMA>>", ",");
  do {
    row.cells.pop_back();
  } while (!row.cells.empty() && row.cells.back().text.empty());
  return true;
}

void restoreWolfLineBreaks(std::vector<CsvRow>& rows) {
  constexpr std::string_view mark = "<<\\n>>";
  for (CsvRow& row : rows) {
    row.dataName = replaced(row.dataName, mark, "\n");
    for (CsvCell& cell : row.cells) cell.text = replaced(cell.text, mark, "\n");
  }
}

}  // namespace

Csv readCsv(std::string_view text) {
  Csv csv{.isWolf = isWolfDump(text)};
  const int firstLine = narrowToWolfBlock(text);
  // Excel's way to name the separator.
  const bool named = text.starts_with("sep=") && text.find('\n') == 5 && text[4] != '"';
  csv.separator = named ? text[4] : likelySeparator(text);
  if (named) text.remove_prefix(5);

  std::size_t cells = 0;
  for (CsvScanner scanner(text, csv.separator, firstLine); !scanner.done();) {
    CsvRow row = scanner.nextRow();
    csv.isWolf |= takeWolfName(row);
    if (countWords(row) + countNumbers(row) == 0) continue;
    cells += row.cells.size();
    if (cells > maxCsvCells) refuseAt(row.line, "there are more than {} cells"_tr(maxCsvCells));
    if (csv.rows.size() >= maxCsvRows) refuseAt(row.line, "there are more than {} rows"_tr(maxCsvRows));
    csv.rows.push_back(std::move(row));
  }
  if (csv.isWolf) restoreWolfLineBreaks(csv.rows);
  return csv;
}

bool isWolfDump(std::string_view text) { return text.find(wolfStart) != std::string_view::npos; }

std::optional<double> cellNumber(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with(',') || text.ends_with(',')) return std::nullopt;
  const std::optional<double> plain = parseNumber(text);
  return plain ? plain : groupedNumber(text);
}

int countNumbers(const CsvRow& row) {
  return std::count_if(row.cells.begin(), row.cells.end(), [](const CsvCell& cell) { return cellNumber(cell.text); });
}

int countWords(const CsvRow& row) {
  return std::count_if(row.cells.begin(), row.cells.end(),
                       [](const CsvCell& cell) { return !trimmed(cell.text).empty() && !cellNumber(cell.text); });
}

void refuseAt(int line, const Message& cause) { refuse("line {}: {}"_tr(line, cause)); }

}  // namespace chicane
