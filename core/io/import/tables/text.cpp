#include "core/io/import/tables/text.h"

#include <set>

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/io/import/tables/game_source.h"
#include "core/io/import/tables/road_calls.h"
#include "core/io/import/tables/sheet_readers.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

/// Without a byte-order mark or DOS's end mark, and with "\n" between lines.
std::string plainText(std::string_view text) {
  text = withoutByteOrderMark(text);
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  if (text.find('\0') != std::string_view::npos) {
    refuse("this is not plain text; save it as CSV, or if it is UTF-16, say so with --encoding"_tr);
  }
  std::string plain = replaced(text, "\r\n", "\n");
  std::replace(plain.begin(), plain.end(), '\r', '\n');
  return plain;
}

struct GameSource {
  std::vector<SourceTable> tables;
  std::string_view profile;
};

GameSource readGameSource(std::string_view text) {
  if (isWolfDump(text)) return {};
  if (std::vector<SourceTable> tables = readHspTables(text); !tables.empty()) return {std::move(tables), "classic"};
  return {readPico8Tables(text), "pico8"};
}

Imported importGameSource(GameSource source, const ImportOptions& options, Progress* progress) {
  Course course = blankTable(options, source.profile);
  std::vector<LineChoice> choices;
  choices.reserve(source.tables.size());
  for (const SourceTable& table : source.tables) {
    choices.push_back({table.name, segmentCount(table.rows) * course.profile.segmentMetres});
  }
  if (options.line > std::ssize(choices)) {
    refuse("there is no table {}; the file holds {}"_tr(options.line, choices.size()));
  }
  const auto longest = std::max_element(choices.begin(), choices.end(),
                                        [](const LineChoice& a, const LineChoice& b) { return a.length < b.length; });
  const int line = options.line > 0 ? options.line : static_cast<int>(longest - choices.begin()) + 1;
  std::set<std::string> own;
  for (const Row& row : source.tables[line - 1].rows) {
    for (const Property& property : row.properties) own.insert(excerpt(property.name));
  }

  Imported imported = importRows(std::move(course), std::move(source.tables[line - 1].rows), options, progress);
  if (!own.empty()) {
    imported.notes.push_back("These fields were kept as properties: {}."_tr(fmt::format("{}", fmt::join(own, ", "))));
  }
  if (choices.size() > 1) {
    if (options.line == 0) {
      imported.notes.push_back(
          "The file holds {} tables, and number {} is the longest. --line chooses another."_tr(choices.size(), line));
    }
    imported.optionKeys.emplace_back("line");
    imported.lines = std::move(choices);
    imported.line = line;
  }
  return imported;
}

Imported importRowSheet(Sheet& sheet, ImportOptions options, Progress* progress) {
  const bool hasHeights = sheet.has("height") && !sheet.has("pitch");
  if (hasHeights) {
    sheet.assign("pitch", sheet.column("height"));
    options.conventions.pitchMeans = PitchMeaning::height;
  }
  Course course = blankTable(options, "classic");
  course.profile.easeAt = readSheetEaseAt(sheet).value_or(course.profile.easeAt);
  Imported imported = importRows(std::move(course), readSheetRows(sheet), options, progress);
  if (hasHeights) std::erase(imported.optionKeys, "pitch_means");
  return imported;
}

Imported importSheet(Sheet& sheet, const ImportOptions& options, Progress* progress) {
  switch (identifySheet(sheet)) {
    case SheetKind::rows: return importRowSheet(sheet, options, progress);
    case SheetKind::segments: return importSegmentSheet(sheet, options, progress);
    case SheetKind::sections: return importSectionSheet(sheet, options);
    case SheetKind::centreLine: return importCentreLineSheet(sheet, options, progress);
    case SheetKind::quads: break;
  }
  return importQuadSheet(sheet, options);
}

}  // namespace

Imported importText(std::string_view utf8, const ImportOptions& options, Progress* progress) {
  const std::string text = plainText(utf8);
  if (GameSource source = readGameSource(text); !source.tables.empty()) {
    return importGameSource(std::move(source), options, progress);
  }
  if (const std::vector<RoadCall> calls = readRoadCalls(text); !calls.empty()) return importRoadCalls(calls, options);
  Sheet sheet(text, options.columns);
  Imported imported = importSheet(sheet, options, progress);
  imported.notes.insert(imported.notes.begin(), sheet.notes.begin(), sheet.notes.end());
  imported.optionKeys.emplace_back("columns");
  return imported;
}

Result<std::vector<Row>> parseRows(std::string_view text) {
  return attempt([&] {
           const std::string plain = plainText(text);
           GameSource source = readGameSource(plain);
           if (source.tables.size() > 1)
             refuse("this text holds {} tables; paste one at a time"_tr(source.tables.size()));
           if (!source.tables.empty()) return std::move(source.tables.front().rows);
           if (const std::vector<RoadCall> calls = readRoadCalls(plain); !calls.empty())
             return importRoadCalls(calls, {}).course.route.rows().items();
           Sheet sheet(plain, "");
           if (!sheet.hasHeader()) assignRowColumns(sheet);
           if (sheet.has("count") || !sheet.has("curve")) return readSheetRows(sheet);
           return importSegmentSheet(sheet, {.ends = Ends::open}, nullptr).course.route.rows().items();
         })
      .map([](std::vector<Row> rows) {
        for (Row& row : rows) row.id = 0;
        return rows;
      });
}

}  // namespace chicane
