#include "core/io/import/tables/sheet.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/strings.h"

namespace chicane {
namespace {

int countRoles(const CsvRow& row) {
  return std::count_if(row.cells.begin(), row.cells.end(),
                       [](const CsvCell& cell) { return !roleNamed(cell.text).empty(); });
}

bool namesDegrees(const CsvRow& row) {
  const auto names = [&](std::string_view role) {
    return std::ranges::any_of(row.cells, [&](const CsvCell& cell) { return roleNamed(cell.text) == role; });
  };
  return names("lat") && names("lon");
}

bool namesUnits(const CsvRow& row) {
  constexpr std::string_view units[] = {"m",   "metres", "meters",   "km",   "cm",    "mm", "ft",
                                        "px",  "pixels", "deg",      "°",    "%",     "-",  "1/m",
                                        "seg", "segs",   "segments", "unit", "units", "個", "単位"};
  return std::ranges::any_of(row.cells, [&](const CsvCell& cell) {
    const std::string text = lowerCase(trimmed(cell.text));
    return text.starts_with('(') || text.starts_with('[') || std::ranges::count(units, text) > 0;
  });
}

bool looksLikeData(const CsvRow& row) {
  const int numbers = countNumbers(row);
  return !row.isComment && countRoles(row) < 2 && (numbers >= 2 || numbers > countWords(row));
}

/// Whether "1,234" or "1.234" could as well be more than a thousand.
bool mayGroupThousands(std::string_view number, char mark) {
  const std::string_view digits = number.substr(number.starts_with('-') || number.starts_with('+') ? 1 : 0);
  const std::size_t at = digits.find(mark);
  return at >= 1 && at <= 3 && digits.size() == at + 4 && digits[0] != '0' &&
         digits.find_first_of("eE") == std::string_view::npos;
}

bool showsDecimalMark(const CsvCell& cell, char mark) {
  const std::size_t at = cell.text.find(mark);
  return at != std::string::npos && at == cell.text.find_last_of(".,") &&
         !mayGroupThousands(trimmed(cell.text), mark) && cellNumber(cell.text);
}

}  // namespace

Sheet::Sheet(std::string_view text, std::string_view mapping) : csv_(readCsv(text)) {
  nameColumns(takeHeader());
  assignRoles(mapping);
  // Each row keeps a copy of the name of each of its properties.
  std::size_t nameBytes = 0;
  for (const CsvRow& row : rows()) {
    if (std::ssize(row.cells) > width()) {
      refuseCell(row, static_cast<int>(row.cells.size()) - 1,
                 "the header has only {} columns; if the numbers have decimal commas, separate them with semicolons"_tr(
                     width()));
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (row.cells[i].text.empty()) continue;
      isUsed_[i] = true;
      nameBytes += roleOf(i).empty() ? names_[i].size() : 0;
      if (nameBytes > maxFileBytes)
        refuseAt(headerLine_, "the columns' names are too long for so many rows; shorten them"_tr);
      hasDecimalComma_ = hasDecimalComma_ || showsDecimalMark(row.cells[i], ',');
      hasDecimalPoint_ = hasDecimalPoint_ || showsDecimalMark(row.cells[i], '.');
    }
  }
  for (const std::string_view optional : {"z", "height", "width", "left", "right", "index"}) {
    if (has(optional) && !isUsed_[column(optional)]) roles_.erase(optional);
  }
  firstColumn_ = static_cast<int>(std::find(isUsed_.begin(), isUsed_.end(), true) - isUsed_.begin());
}

CsvRow Sheet::takeHeader() {
  std::vector<CsvRow>& all = csv_.rows;
  // A logger's title rows hold numbers too.
  constexpr std::ptrdiff_t longestTitle = 200;
  const auto lastTitle = all.begin() + std::min(longestTitle, std::ssize(all));
  const auto ofLogger = std::find_if(all.begin(), lastTitle, namesDegrees);
  const auto data = std::find_if(ofLogger == lastTitle ? all.begin() : ofLogger, all.end(), looksLikeData);
  const std::size_t dataWidth = data == all.end() ? 2 : data->cells.size();
  // The row that names the most roles, else the last that is as wide as the data.
  auto header = all.end();
  std::pair<int, bool> best{0, false};
  for (auto row = all.begin(); row != data; ++row) {
    const int roles = countRoles(*row);
    const bool isWide = row->cells.size() >= dataWidth;
    const bool fits = row->isComment ? roles >= 2 && isWide : roles >= 2 || isWide;
    const std::pair<int, bool> score{roles < 2 ? 0 : roles, !row->isComment};
    const bool isBetter = score > best || (score == best && roles < 2);
    if (fits && isBetter) {
      header = row;
      best = score;
    }
  }
  if (data == all.end() && best.first == 0) refuse("there are no rows of numbers here"_tr);

  const auto titleEnd = header == all.end() ? data : header;
  const auto isText = [](const CsvRow& row) { return !row.isComment; };
  if (const auto title = std::find_if(all.begin(), titleEnd, isText); title != titleEnd) {
    const int last = std::find_if(std::make_reverse_iterator(titleEnd), all.rend(), isText)->line;
    notes.push_back(last == title->line ? "Line {} was taken for a title and left out."_tr(last)
                                        : "Lines {} to {} were taken for a title and left out."_tr(title->line, last));
  }
  CsvRow names = header == all.end() ? CsvRow() : *header;
  headerLine_ = names.line;
  auto first = header == all.end() ? data : header + 1;
  for (; data != all.end() && first != data && (first->isComment || countNumbers(*first) == 0); ++first) {
    if (first->isComment) continue;
    if (ofLogger == lastTitle && !namesUnits(*first)) break;
    if (units_.cells.empty()) units_ = *first;
    notes.push_back("Line {} was taken for units and left out."_tr(first->line));
  }
  all.erase(all.begin(), first);
  std::erase_if(all, [](const CsvRow& row) { return row.isComment; });
  if (all.empty()) refuseAt(headerLine_, "there are no rows below this header"_tr);
  return names;
}

void Sheet::nameColumns(const CsvRow& header) {
  std::size_t count = header.cells.size();
  if (!hasHeader()) {
    for (const CsvRow& row : rows()) count = std::max(count, row.cells.size());
  }
  isUsed_.resize(count);
  std::set<std::string> taken;
  for (int i = 0; i < static_cast<int>(count); ++i) {
    names_.push_back(text(header, i).empty() ? std::to_string(i + 1) : std::string(text(header, i)));
    std::string unique = names_.back();
    for (int copy = 2; !taken.insert(unique).second; ++copy) unique = fmt::format("{} {}", names_.back(), copy);
    uniqueNames_.push_back(std::move(unique));
  }
}

void Sheet::assignRoles(std::string_view mapping) {
  roles_ = mapped_ = parseRoles(mapping, names_);
  const bool isLog =
      std::ranges::count(names_, "lat", roleNamed) > 0 && std::ranges::count(names_, "lon", roleNamed) > 0;
  for (int i = 0; i < width(); ++i) {
    const std::string_view role = roleNamed(names_[i]);
    if (role.empty() || isMapped(role) || !roleOf(i).empty()) continue;
    // A logger has some things from two sensors. The later column is noted as left out.
    if (has(role) && isLog) continue;
    if (has(role)) {
      refuseAt(headerLine_, "columns {} and {} both hold {}; choose one in Columns (--columns), such as {}={}"_tr(
                                column(role) + 1, i + 1, role, role, i + 1));
    }
    roles_[role] = i;
  }
}

std::string Sheet::unitOf(std::string_view role) const {
  const std::string& name = names_[column(role)];
  const std::size_t bracket = name.find_first_of("([");
  std::string unit =
      lowerCase(bracket != std::string::npos ? std::string_view(name).substr(bracket) : text(units_, role));
  std::erase_if(unit, [](char letter) { return std::string_view("()[] ").find(letter) != std::string_view::npos; });
  return unit;
}

std::string_view Sheet::roleOf(int column) const {
  const auto found =
      std::find_if(roles_.begin(), roles_.end(), [&](const auto& role) { return role.second == column; });
  return found == roles_.end() ? "" : found->first;
}

void Sheet::assign(std::string_view role, int column) {
  roles_.erase(roleOf(column));
  roles_[role] = column;
}

void Sheet::refuseSlipFor(std::string_view role) const {
  for (int i = 0; i < width() && !has(role); ++i) {
    const std::string_view stem = std::string_view(names_[i]).substr(0, names_[i].find_first_of("(["));
    if (roleOf(i).empty() && likelyMeant(trimmed(stem), std::span(&role, 1))) {
      refuse(
          "line {}, column {}: is \"{}\" meant to be \"{}\"? Rename it, or say so in Columns, as with --columns {}={}"_tr(
              headerLine_, i + 1, excerpt(names_[i]), role, role, i + 1));
    }
  }
}

void Sheet::require(std::string_view role) const {
  refuseSlipFor(role);
  if (has(role)) return;
  refuseAt(hasHeader() ? headerLine_ : rows().front().line,
           "no column holds {}; name one so in a header, or say which in Columns, as with --columns {}=NUMBER"_tr(
               role, role));
}

std::vector<int> Sheet::otherColumns(std::span<const std::string_view> roles) const {
  std::vector<int> others;
  for (int i = 0; i < width(); ++i) {
    if (isUsed_[i] && std::find(roles.begin(), roles.end(), roleOf(i)) == roles.end()) others.push_back(i);
  }
  return others;
}

std::string Sheet::listNames(std::span<const int> columns) const {
  constexpr std::size_t mostListed = 12;
  std::string list;
  for (const int column : columns.first(std::min(columns.size(), mostListed)))
    list.append(list.empty() ? "" : ", ").append(excerpt(uniqueName(column)));
  return columns.size() > mostListed ? list + ", …" : list;
}

std::string_view Sheet::text(const CsvRow& row, int column) {
  return column < std::ssize(row.cells) ? trimmed(row.cells[column].text) : "";
}

std::string_view Sheet::text(const CsvRow& row, std::string_view role) const {
  return has(role) ? text(row, column(role)) : "";
}

bool Sheet::isAmbiguous(std::string_view number) const {
  const bool usesCommas = hasDecimalComma_ || (csv_.separator == ';' && !hasDecimalPoint_);
  return (mayGroupThousands(number, ',') && !usesCommas) ||
         (mayGroupThousands(number, '.') && usesCommas && !hasDecimalPoint_);
}

double Sheet::number(const CsvRow& row, std::string_view role, double min, double max) const {
  const std::string_view cell = text(row, role);
  const std::optional<double> value = cellNumber(cell);
  if (!value) refuseExpecting(row, role, "a number"_tr);
  if (isAmbiguous(cell)) {
    refuseCell(
        row, column(role),
        "\"{}\" could have decimals or thousands; save the file without thousands marks, with decimal points and commas between cells"_tr(
            cell));
  }
  if (*value < min || *value > max) refuseExpecting(row, role, "a number from {} to {}"_tr(decimal(min), decimal(max)));
  return *value + 0.0;
}

int Sheet::wholeNumber(const CsvRow& row, std::string_view role, int min, int max) const {
  const double value = number(row, role, min, max);
  if (value != std::floor(value)) refuseExpecting(row, role, "a whole number"_tr);
  return static_cast<int>(value);
}

Property::Value Sheet::value(const CsvRow& row, int column) const {
  if (column >= std::ssize(row.cells)) return "";
  const CsvCell& cell = row.cells[column];
  const std::string_view plain = trimmed(cell.text);
  if (const std::string word = lowerCase(plain); !csv_.isWolf && (word == "true" || word == "false"))
    return word == "true";
  // A number would lose the zeros of "007", or the last digits of a long code.
  const bool isCode = (plain.size() > 1 && plain[0] == '0' && plain[1] >= '0' && plain[1] <= '9') ||
                      (plain.size() > 15 && plain.find_first_of(".,") == std::string_view::npos);
  const std::optional<double> number = cellNumber(plain);
  if (!number || !parseNumber(plain) || isCode || isAmbiguous(plain) || (csv_.isWolf && cell.quoted)) return cell.text;
  return *number;
}

void Sheet::refuseCell(const CsvRow& row, int column, const Message& cause) const {
  const std::string_view role = roleOf(column);
  refuse(role.empty() ? "line {}, column {}: {}"_tr(row.line, column + 1, cause)
                      : "line {}, column {} ({}): {}"_tr(row.line, column + 1, role, cause));
}

void Sheet::refuseExpecting(const CsvRow& row, std::string_view role, const Message& expected) const {
  const std::string_view cell = text(row, role);
  refuseCell(row, column(role),
             cell.empty() ? "expected {}, found an empty cell"_tr(expected)
                          : "expected {}, found \"{}\""_tr(expected, excerpt(cell)));
}

}  // namespace chicane
