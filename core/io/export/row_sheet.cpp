#include "core/io/export/row_sheet.h"

#include "core/base/strings.h"
#include "core/course/records/records.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

/// In the order in which they first appear.
std::vector<std::string> propertyColumns(std::span<const Row> rows, Notes& notes) {
  constexpr std::size_t mostColumns = 200;
  constexpr std::string_view taken[] = {"count", "curve",  "pitch",          "easing",   "blend",          "width",
                                        "tag",   "rise_m", "leave_segments", "row_name", "profile_ease_at"};
  std::vector<std::string> names;
  for (const Row& row : rows) {
    for (const Property& property : row.properties) {
      if (std::ranges::count(names, property.name) == 0) names.push_back(property.name);
      if (names.size() > mostColumns)
        refuse("The rows have more than {} different properties, which is too many for columns. Export as json."_tr(
            mostColumns));
    }
  }
  std::erase_if(names, [&](const std::string& name) {
    if (std::ranges::count(taken, lowerCase(trimmed(name))) == 0) return false;
    notes.push_back("The property \"{}\" is left out, because the table has a column of that name."_tr(name));
    return true;
  });
  return names;
}

}  // namespace

Result<RowSheet> rowSheet(std::span<const Row> rows, char separator, std::string (*writeNumber)(double),
                          double easeAt) {
  return attempt([&] {
    RowSheet sheet;
    const bool widths = std::ranges::any_of(rows, [](const Row& row) { return row.width.has_value(); });
    const bool tags = std::ranges::count(rows, Tag::checkpoint, &Row::tag) > 0;
    const bool rises = std::ranges::any_of(rows, [](const Row& row) { return row.rise != 0; });
    const bool leaves = std::ranges::any_of(rows, [](const Row& row) { return row.leave.has_value(); });
    const bool names = std::ranges::any_of(rows, [](const Row& row) { return !row.name.empty(); });
    const auto eases = [](const Row& row) { return row.easing != Easing::none || row.leaveCount() > 0; };
    const bool ownEaseAt = easeAt != Profile().easeAt && std::ranges::any_of(rows, eases);
    const std::vector<std::string> own = propertyColumns(rows, sheet.notes);
    const auto addCell = [&](std::string_view cell) { (sheet.text += cell) += separator; };
    const auto endLine = [&] { sheet.text.back() = '\n'; };

    for (const char* const name : {"count", "curve", "pitch", "easing", "blend"}) addCell(name);
    if (widths) addCell("width");
    if (tags) addCell("tag");
    if (rises) addCell("rise_m");
    if (leaves) addCell("leave_segments");
    if (names) addCell("row_name");
    if (ownEaseAt) addCell("profile_ease_at");
    for (const std::string& name : own) addCell(csvText(name));
    endLine();
    for (const Row& row : rows) {
      addCell(std::to_string(row.count));
      addCell(writeNumber(row.curve));
      addCell(writeNumber(row.pitch));
      addCell(easingOptions[static_cast<int>(row.easing)].key);
      addCell(row.blend ? std::to_string(*row.blend) : "");
      if (widths) addCell(row.width ? writeNumber(*row.width) : "");
      if (tags) addCell(row.tag == Tag::checkpoint ? "checkpoint" : "");
      if (rises) addCell(writeNumber(row.rise));
      if (leaves) addCell(row.leave ? std::to_string(*row.leave) : "");
      if (names) addCell(row.name.empty() ? "" : csvText(row.name));
      if (ownEaseAt) addCell(writeNumber(easeAt));
      for (const std::string& name : own) {
        const Property* const property = findProperty(row.properties, name);
        addCell(property != nullptr ? propertyText(property->value, csvText) : "");
      }
      endLine();
    }
    return sheet;
  });
}

}  // namespace chicane
