#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/io/import/tables/road_calls.h"
#include "core/io/import/tables/sheet_readers.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

constexpr std::string_view rowRoles[] = {"count", "curve",  "pitch",          "easing",   "blend",          "width",
                                         "tag",   "rise_m", "leave_segments", "row_name", "profile_ease_at"};
/// Heights are in game units, which can be as small as 0.1 mm.
constexpr double maxGameHeight = limits::coordinate * 1e4;

template <class Enum>
Enum readOption(const Sheet& sheet, const CsvRow& line, std::string_view role, std::span<const Option> options) {
  const std::string_view text = sheet.text(line, role);
  const std::optional<std::uint8_t> index = text.empty() ? 0 : findOption(options, text);
  if (!index) sheet.refuseExpecting(line, role, "one of {}"_tr(optionKeys(options)));
  return static_cast<Enum>(*index);
}

/// All but the count and the easing. An empty curve or pitch is 0.
Row readRowValues(const Sheet& sheet, const CsvRow& line, double maxPitch) {
  Row row;
  if (!sheet.text(line, "curve").empty()) row.curve = sheet.number(line, "curve", -limits::bend, limits::bend);
  if (!sheet.text(line, "pitch").empty()) row.pitch = sheet.number(line, "pitch", -maxPitch, maxPitch);
  if (!sheet.text(line, "width").empty()) row.width = sheet.number(line, "width", limits::minWidth, limits::maxWidth);
  row.tag = readOption<Tag>(sheet, line, "tag", tagOptions);
  if (row.tag == Tag::start) {
    if (&line != &sheet.rows().front())
      sheet.refuseCell(line, sheet.column("tag"), "a table starts at its first row"_tr);
    row.tag = Tag::none;
  }
  return row;
}

/// The row has its count already.
void readRiseLeaveAndName(const Sheet& sheet, const CsvRow& line, Row& row) {
  if (!sheet.text(line, "rise_m").empty()) row.rise = sheet.number(line, "rise_m", -limits::rise, limits::rise);
  if (row.rise != 0 && row.count < 2)
    sheet.refuseCell(line, sheet.column("rise_m"), "a rise needs a count of 2 or more"_tr);
  if (!sheet.text(line, "leave_segments").empty())
    row.leave = sheet.wholeNumber(line, "leave_segments", 0, limits::segments);
  row.name = sheet.text(line, "row_name");
}

/// The role of the column that gives each segment's height, or nothing.
std::string_view heightRole(const Sheet& sheet) {
  for (const std::string_view role : {"height", "y2", "z2", "z", "y", "y1", "z1"}) {
    if (sheet.has(role)) return role;
  }
  return {};
}

/// The heights at the segments' ends, the first one's near end included.
std::vector<double> readBoundaryHeights(const Sheet& sheet, std::string_view role) {
  const auto read = [&](const CsvRow& line, std::string_view which) {
    return sheet.number(line, which, -maxGameHeight, maxGameHeight);
  };
  std::vector<double> heights;
  for (const CsvRow& line : sheet.rows()) heights.push_back(read(line, role));
  const std::size_t second = std::min<std::size_t>(1, heights.size() - 1);
  if (role.ends_with('1')) {
    heights.push_back(2 * heights.back() - heights[heights.size() - 1 - second]);
    return heights;
  }
  const std::string_view nearRole = role == "y2" ? "y1" : role == "z2" ? "z1" : "";
  if (!sheet.has(nearRole)) {
    // Heights that count from the start begin no farther from 0 than they then move. Others count from elsewhere.
    const double rise = heights[second] - heights[0];
    heights.insert(heights.begin(), std::abs(heights[0]) <= 1.001 * std::abs(rise) ? 0 : heights[0] - rise);
    return heights;
  }
  heights.insert(heights.begin(), read(sheet.rows().front(), nearRole));
  for (std::size_t i = 1; i < sheet.rows().size(); ++i) {
    const CsvRow& line = sheet.rows()[i];
    if (std::abs(read(line, nearRole) - heights[i]) > 1e-3 + 1e-5 * std::abs(heights[i])) {
      sheet.refuseExpecting(line, nearRole, "the height at which the segment before it ends"_tr);
    }
  }
  return heights;
}

void checkIndices(const Sheet& sheet) {
  if (!sheet.has("index")) return;
  constexpr int most = 1'000'000'000;
  int expected = sheet.wholeNumber(sheet.rows().front(), "index", -most, most);
  for (const CsvRow& line : sheet.rows()) {
    if (sheet.wholeNumber(line, "index", -most, most) != expected) {
      sheet.refuseExpecting(line, "index", "{}, the next segment"_tr(expected));
    }
    ++expected;
  }
}

/// Makes a segment of each row, whose pitches are heights above the first of `boundaries`.
Imported importHeights(Course course, std::vector<Row> segments, std::span<const double> boundaries,
                       ImportOptions options, Progress* progress) {
  for (std::size_t i = 0; i < segments.size(); ++i) segments[i].pitch = boundaries[i + 1] - boundaries[0];
  const double base = boundaries[0] * course.profile.unitMetres * (options.conventions.pitchDown ? -1 : 1);
  course.route.start.z = rounded(std::clamp(base, -limits::coordinate, limits::coordinate), 6);
  options.conventions.pitchMeans = PitchMeaning::height;
  Imported imported = importSegments(std::move(course), std::move(segments), options, progress);
  std::erase(imported.optionKeys, "pitch_means");
  return imported;
}

}  // namespace

std::vector<Row> readSheetRows(Sheet& sheet) {
  sheet.require("count");
  sheet.refuseSlipFor("pitch");
  sheet.refuseSlipFor("curve");
  if (sheet.hasHeader() && !sheet.has("pitch") && sheet.width() > 1) sheet.require("curve");
  if (sheet.rows().size() > limits::rows) refuseAt(sheet.rows()[limits::rows].line, tooManyRows());
  const std::vector<int> own = sheet.otherColumns(rowRoles);
  if (!own.empty()) sheet.notes.push_back("These columns were kept as properties: {}."_tr(sheet.listNames(own)));

  std::vector<Row> rows;
  for (const CsvRow& line : sheet.rows()) {
    const int count = sheet.wholeNumber(line, "count", 1, limits::segments);
    Row& row = rows.emplace_back(readRowValues(sheet, line, limits::bend));
    row.count = count;
    row.easing = readOption<Easing>(sheet, line, "easing", easingOptions);
    if (!sheet.text(line, "blend").empty()) row.blend = sheet.wholeNumber(line, "blend", 0, limits::segments);
    readRiseLeaveAndName(sheet, line, row);
    if (row.blend == row.count - row.leaveCount()) row.blend.reset();
    for (const int column : own) {
      if (!Sheet::text(line, column).empty())
        row.properties.push_back({sheet.uniqueName(column), sheet.value(line, column)});
    }
  }
  return rows;
}

std::optional<double> readSheetEaseAt(const Sheet& sheet) {
  constexpr std::string_view role = "profile_ease_at";
  std::optional<double> easeAt;
  for (const CsvRow& line : sheet.rows()) {
    if (sheet.text(line, role).empty()) continue;
    const double value = sheet.number(line, role, 0, 1);
    if (easeAt && value != *easeAt) sheet.refuseExpecting(line, role, "the same value as in the rows above"_tr);
    easeAt = value;
  }
  return easeAt;
}

Imported importSegmentSheet(Sheet& sheet, const ImportOptions& options, Progress* progress) {
  sheet.refuseSlipFor("count");
  if (sheet.has("easing") || sheet.has("blend")) sheet.require("count");
  const std::string_view height = sheet.has("pitch") ? "" : heightRole(sheet);
  if (height.empty()) sheet.refuseSlipFor("pitch");
  if (sheet.rows().size() > limits::segments) refuseAt(sheet.rows()[limits::segments].line, tooManySegments());
  checkIndices(sheet);
  if (!sheet.has("index"))
    sheet.notes.emplace_back("No column holds a count, so each line was read as one segment."_tr);
  std::vector<std::string_view> used{"index", "curve", "pitch", "width", "tag"};
  if (!height.empty()) used.push_back(height);
  if (height.ends_with('2')) used.emplace_back(height == "y2" ? "y1" : "z1");
  noteLeftOut(sheet, used);

  const double maxPitch = options.conventions.pitchMeans == PitchMeaning::height ? maxGameHeight : limits::bend;
  std::vector<Row> segments;
  for (const CsvRow& line : sheet.rows()) segments.push_back(readRowValues(sheet, line, maxPitch));
  Course course = blankTable(options, "classic");
  if (height.empty()) return importSegments(std::move(course), std::move(segments), options, progress);
  return importHeights(std::move(course), std::move(segments), readBoundaryHeights(sheet, height), options, progress);
}

Imported importSectionSheet(Sheet& sheet, const ImportOptions& options) {
  for (const std::string_view role : {"enter", "hold", "leave", "curve"}) sheet.require(role);
  const std::string_view height = sheet.has("height") ? "height" : "y";
  noteLeftOut(sheet, std::array<std::string_view, 6>{"index", "enter", "hold", "leave", "curve", height});
  std::vector<RoadCall> calls;
  for (const CsvRow& line : sheet.rows()) {
    calls.push_back({line.line, sheet.wholeNumber(line, "enter", 0, limits::segments),
                     sheet.wholeNumber(line, "hold", 0, limits::segments),
                     sheet.wholeNumber(line, "leave", 0, limits::segments),
                     sheet.number(line, "curve", -limits::bend, limits::bend),
                     sheet.has(height) ? sheet.number(line, height, -limits::bend, limits::bend) : 0});
  }
  return importRoadCalls(calls, options);
}

}  // namespace chicane
