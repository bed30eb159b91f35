#include "core/course/limits.h"
#include "core/io/import/outlines/outline.h"
#include "core/io/import/tables/sheet_readers.h"

namespace chicane {

Imported importCentreLineSheet(Sheet& sheet, const ImportOptions& options, Progress* progress) {
  sheet.require("x");
  sheet.require("y");
  const std::string_view height = sheet.has("z") ? "z" : "height";
  const bool hasSides = !sheet.has("width") && (sheet.has("left") || sheet.has("right"));
  // The distance and the heading follow from the places.
  std::vector<std::string_view> used{"x", "y", height, "width", "s", "heading", "index"};
  if (hasSides) {
    for (const std::string_view side : {"left", "right"}) {
      sheet.require(side);
      used.push_back(side);
    }
  }
  noteLeftOut(sheet, used);

  Outline outline;
  for (const CsvRow& line : sheet.rows()) {
    const auto place = [&](std::string_view role) {
      return sheet.number(line, role, -limits::coordinate, limits::coordinate);
    };
    const auto width = [&](std::string_view role) { return sheet.number(line, role, 0, limits::maxWidth); };
    outline.positions.push_back({place("x"), place("y")});
    if (sheet.has(height)) outline.heights.push_back(place(height));
    if (sheet.has("width")) outline.widths.push_back(width("width"));
    if (hasSides) outline.widths.push_back(width("left") + width("right"));
  }
  return importOutline(outline, options, progress);
}

}  // namespace chicane
