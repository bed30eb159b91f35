#include "core/io/import/tables/text.h"

#include <set>

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/io/import/file_kind.h"
#include "core/io/import/tables/game_source.h"
#include "core/io/import/tables/pico8_fields.h"
#include "core/io/import/tables/readings.h"
#include "core/io/import/tables/road_calls.h"
#include "core/io/import/tables/sheet_readers.h"
#include "core/io/import/tables/table_course.h"
#include "core/io/pico8_header.h"

namespace chicane {
namespace {

/// Without a byte-order mark or DOS's end mark, and with "\n" between lines.
std::string plainText(std::string_view text) {
  text = withoutByteOrderMark(text);
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  if (text.find('\0') != std::string_view::npos) {
    refuse("this is not plain text; save it as CSV, or if it is UTF-16, say so in Encoding (--encoding)"_tr);
  }
  std::string plain = replaced(text, "\r\n", "\n");
  std::replace(plain.begin(), plain.end(), '\r', '\n');
  return plain;
}

struct GameSource {
  std::vector<SourceTable> tables;
  std::string_view profile;
  /// Its rows have the keys of the PICO-8 tutorial, and so its meaning of pitch.
  bool isTutorials = false;
};

GameSource readGameSource(std::string_view text) {
  if (isWolfDump(text)) return {};
  if (std::vector<SourceTable> tables = readHspTables(text); !tables.empty()) return {std::move(tables), "classic"};
  if (std::vector<SourceTable> tables = readPico8Tables(text); !tables.empty())
    return {std::move(tables), "pico8", true};
  return {readLuaTables(text), text.find("__lua__") != std::string_view::npos ? "pico8" : "classic"};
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
          "The file holds {} tables, and number {} is the longest. For another, set Line (--line)."_tr(choices.size(),
                                                                                                       line));
    }
    imported.optionKeys.emplace_back("line");
    imported.lines = std::move(choices);
    imported.line = line;
  }
  return imported;
}

Imported importPico8(GameSource source, std::string_view text, ImportOptions options, Progress* progress) {
  const std::optional<Conventions> written = conventionsInPico8Header(text);
  const Conventions usual = written.value_or(pico8TutorialConventions());
  Conventions& conventions = options.conventions;
  const bool isChosen = options.pitchMeansIsChosen || conventions.pitchMeans != Conventions().pitchMeans;
  if (!isChosen) {
    conventions.pitchMeans = usual.pitchMeans;
    if (!options.pitchDownIsChosen) conventions.pitchDown |= usual.pitchDown;
  }
  Imported imported = importGameSource(std::move(source), options, progress);
  imported.conventions = conventions;
  const Route& route = imported.course.route;
  const bool isLevel = route.start.grade == 0 && std::ranges::count(route.rows(), 0, &Row::pitch) == route.size();
  if (!isChosen && !written && !isLevel)
    imported.notes.emplace_back(
        "pi was read as the tutorial's game reads it: the slope at a row's start. For another meaning, set Pitch means (--pitch-means)."_tr);
  append(imported.notes, layPico8Fields(imported.course));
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

/// Nothing if the text is no game's source.
std::optional<Imported> importSource(std::string_view text, const ImportOptions& options, Progress* progress) {
  Notes notes;
  if (const std::vector<RoadCall> calls = readRoadCalls(text, notes); !calls.empty()) {
    Imported imported = importRoadCalls(calls, options);
    append(imported.notes, notes);
    return imported;
  }
  GameSource source = readGameSource(text);
  if (source.tables.empty()) return std::nullopt;
  if (source.isTutorials) return importPico8(std::move(source), text, options, progress);
  return importGameSource(std::move(source), options, progress);
}

/// As Unity and Python print vectors: (1.0, 2.0, 3.0).
std::string withoutRowBrackets(std::string_view text) {
  std::string plain;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view row = trimmed(line);
    const bool isVector =
        row.starts_with('(') && row.ends_with(')') && row.find_first_not_of("0123456789+-.,eE ", 1) == row.size() - 1;
    plain.append(isVector ? row.substr(1, row.size() - 2) : line) += '\n';
  }
  return plain;
}

/// Whether a good share of the lines are mostly numbers.
bool holdsCells(std::string_view text) {
  const Csv csv = attempt([&] { return readCsv(text); }).value_or(Csv());
  const auto isData = [](const CsvRow& row) { return countNumbers(row) > 0 && countNumbers(row) >= countWords(row); };
  const bool namesColumns = std::ranges::any_of(csv.rows, [](const CsvRow& row) {
    return std::ranges::count_if(row.cells, [](const CsvCell& cell) { return !roleNamed(cell.text).empty(); }) >= 2;
  });
  return csv.isWolf || namesColumns || 2 * std::ranges::count_if(csv.rows, isData) > std::ssize(csv.rows);
}

Imported importPastedText(std::string_view text) {
  if (std::optional<Imported> imported = importSource(text, {}, nullptr)) {
    if (imported->lines.size() > 1) refuse("this text holds {} tables; paste one at a time"_tr(imported->lines.size()));
    return std::move(*imported);
  }
  Sheet sheet(text, "");
  if (!sheet.hasHeader()) assignRowColumns(sheet);
  const SheetKind kind = sheet.hasHeader() ? identifySheet(sheet) : SheetKind::rows;
  if (kind == SheetKind::centreLine || kind == SheetKind::quads)
    refuse("these columns have no count or curve, so they are no table's rows; File > Import reads them"_tr);
  const ImportOptions options{.ends = Ends::open};
  Imported imported =
      sheet.hasHeader() ? importSheet(sheet, options, nullptr) : importRowSheet(sheet, options, nullptr);
  append(imported.notes, sheet.notes);
  return imported;
}

}  // namespace

Imported importText(std::string_view utf8, const ImportOptions& options, Progress* progress, bool isNamedCsv) {
  if (!isNamedCsv && utf8.find('\0') != std::string_view::npos) refuseFormat("this binary file"_tr);
  std::string text = plainText(utf8);
  if (std::optional<Imported> imported = importSource(text, options, progress)) return std::move(*imported);
  if (text.find(")\n(") != std::string::npos) text = withoutRowBrackets(text);
  if (!isNamedCsv && !holdsCells(text)) refuseFormat("this text, in which no rows of a road were found,"_tr);

  Sheet sheet(text, options.columns);
  std::vector<Reading> readings = otherReadingsOf(sheet, options);
  if (readings.size() > 1) {
    if (options.offersReadings) return {.optionKeys = {"columns"}, .readings = std::move(readings)};
    refuse(
        "the columns can be read in two ways, and both give a road; say which with --columns {} ({}) or --columns {} ({})"_tr(
            readings[0].columns, readings[0].label, readings[1].columns, readings[1].label));
  }
  if (!readings.empty()) {
    sheet = Sheet(text, readings[0].columns);
    sheet.notes.push_back(
        "The columns were read as {}, because only that gives a road. To change that, set Columns (--columns)."_tr(
            readings[0].columns));
  }
  Imported imported = importSheet(sheet, options, progress);
  imported.notes.insert(imported.notes.begin(), sheet.notes.begin(), sheet.notes.end());
  leaveOutUsualWidths(imported.course);
  imported.optionKeys.emplace_back("columns");
  return imported;
}

Result<PastedRows> parseRows(std::string_view text, const Profile& profile) {
  return attempt([&] {
    const Imported imported = importPastedText(plainText(text));
    const Course& source = imported.course;
    PastedRows pasted{source.route.rows().items(), imported.notes};
    const bool areRoadCalls = source.profile.name == "javascript-racer";
    for (Row& row : pasted.rows) {
      row.id = 0;
      if (areRoadCalls)
        row.rise = rounded(row.rise * metresPerRoadCallY(profile) / metresPerRoadCallY(source.profile), 6);
    }
    if (source.profile.easeAt != Profile().easeAt && source.profile.easeAt != profile.easeAt)
      pasted.notes.push_back(
          "These rows were made for an Ease at of {}, and this course has {}, so their curves differ a little."_tr(
              decimal(source.profile.easeAt), decimal(profile.easeAt)));
    if (!source.zones.empty() || !source.scenery.empty() || source.route.start.grade != 0)
      pasted.notes.emplace_back(
          "Only the rows are pasted. File > Import also keeps tunnels, scenery and the first slope."_tr);
    return pasted;
  });
}

}  // namespace chicane
