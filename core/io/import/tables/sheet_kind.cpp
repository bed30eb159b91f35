#include "core/io/import/tables/readings.h"
#include "core/io/import/tables/sheet_readers.h"

namespace chicane {
namespace {

constexpr int cornerColumns = 12;

/// The share of rows whose cell in this column passes the test, which also gets the row's index.
template <class Test>
double shareOfRows(const Sheet& sheet, int column, const Test& passes) {
  double passed = 0;
  for (int i = 0; i < std::ssize(sheet.rows()); ++i) {
    const std::optional<double> number = cellNumber(Sheet::text(sheet.rows()[i], column));
    if (number && passes(*number, i)) ++passed;
  }
  return passed / static_cast<double>(sheet.rows().size());
}

void assignInOrder(Sheet& sheet, std::initializer_list<std::string_view> roles) {
  std::string list;
  int column = sheet.firstColumn();
  for (const std::string_view role : roles) {
    if (column == sheet.width()) break;
    sheet.assign(role, column++);
    list.append(list.empty() ? "" : ", ").append(role);
  }
  sheet.notes.push_back(
      "There is no header, so the columns were read as {}. To change that, set Columns (--columns)."_tr(list));
}

SheetKind identifyByNumbers(Sheet& sheet) {
  const int first = sheet.firstColumn();
  const int width = sheet.width() - first;
  if (width <= 3 && numbersItsRows(sheet)) {
    assignInOrder(sheet, {"index", "curve", "pitch"});
    return SheetKind::segments;
  }
  if (beginsWithCounts(sheet) || sheet.rows().size() < 3) {
    assignRowColumns(sheet);
    return SheetKind::rows;
  }
  if (width > 3) {
    refuseAt(
        sheet.rows().front().line,
        "there is no header to say what these {} columns hold; add one, or set Columns (--columns), such as x=1,y=2"_tr(
            width));
  }
  assignInOrder(sheet, {"x", "y", "z"});
  return SheetKind::centreLine;
}

}  // namespace

bool numbersItsRows(const Sheet& sheet) {
  constexpr std::size_t tooLongForChance = 6;
  const auto countsFrom = [&](int start) {
    return shareOfRows(sheet, sheet.firstColumn(), [start](double number, int row) { return number == start + row; }) ==
           1;
  };
  return sheet.rows().size() > 1 && (countsFrom(0) || (countsFrom(1) && sheet.rows().size() >= tooLongForChance));
}

bool beginsWithCounts(const Sheet& sheet) {
  const auto isCount = [](double number, int /*row*/) { return number >= 1 && number == std::floor(number); };
  return shareOfRows(sheet, sheet.firstColumn(), isCount) >= 0.5;
}

SheetKind identifySheet(Sheet& sheet) {
  if (sheet.isMapped("x1") || sheet.has("x3") || sheet.has("x4")) return SheetKind::quads;
  if (sheet.has("enter") || sheet.has("hold") || (sheet.has("leave") && !sheet.has("count")))
    return SheetKind::sections;
  if (sheet.has("lat") && sheet.has("lon") && !(sheet.has("count") && sheet.has("curve"))) return SheetKind::centreLine;
  if (sheet.has("count")) return SheetKind::rows;
  const bool hasPlaces = sheet.has("x") && sheet.has("y");
  if (sheet.has("curve") && (!hasPlaces || sheet.has("pitch") || sheet.isMapped("curve"))) return SheetKind::segments;

  const auto isNumber = [](double /*number*/, int /*row*/) { return true; };
  int numeric = 0;
  for (int i = 0; i < sheet.width(); ++i) numeric += shareOfRows(sheet, i, isNumber) >= 0.5 ? 1 : 0;
  if (numeric >= cornerColumns && !hasPlaces) return SheetKind::quads;
  if (sheet.has("x") || sheet.has("y")) return SheetKind::centreLine;
  if (sheet.has("pitch")) sheet.require("curve");
  if (!sheet.hasHeader()) return identifyByNumbers(sheet);
  refuse(
      "the header ({}) names neither a table (count, curve, pitch), a centre line (x, y, or lat, lon) nor quads (x1 to z4); say what the columns hold in Columns (--columns), such as x=1,y=2"_tr(
          sheet.listNames(sheet.otherColumns({}))));
}

void assignRowColumns(Sheet& sheet) {
  // The export leaves out the widths where none is used, and then the tags come sixth.
  const int sixth = sheet.firstColumn() + 5;
  const bool hasWidths = sheet.width() > sixth + 1 || shareOfRows(sheet, sixth, [](double, int) { return true; }) > 0;
  if (hasWidths) {
    assignInOrder(sheet, {"count", "curve", "pitch", "easing", "blend", "width", "tag"});
  } else {
    assignInOrder(sheet, {"count", "curve", "pitch", "easing", "blend", "tag"});
  }
}

void noteLeftOut(Sheet& sheet, std::span<const std::string_view> roles) {
  const std::vector<int> others = sheet.otherColumns(roles);
  if (!others.empty()) sheet.notes.push_back("These columns were left out: {}."_tr(sheet.listNames(others)));
}

}  // namespace chicane
