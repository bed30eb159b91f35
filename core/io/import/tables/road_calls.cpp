#include "core/io/import/tables/road_calls.h"

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/import/tables/csv.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

constexpr std::string_view roadFunction = "addRoad";

/// Of the comment or string that the text begins with, or 0.
std::size_t commentOrStringLength(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(std::min(text.find("*/", 2), text.size()) + 2, text.size());
  const char quote = text.front();
  if (quote != '"' && quote != '\'' && quote != '`') return 0;
  std::size_t at = 1;
  while (at < text.size() && text[at] != quote && (text[at] != '\n' || quote == '`')) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// The text with its comments and strings blanked out, and its lines where they were.
std::string javaScriptCode(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = commentOrStringLength(text.substr(at));
    for (char& letter : std::span(code).subspan(at, length)) letter = letter == '\n' ? letter : ' ';
    at += std::max<std::size_t>(length, 1);
  }
  return code;
}

/// What stands between the brackets, if the function's name at `at` begins a call. Its definition is none.
std::optional<std::string_view> argumentsOfCallAt(std::string_view code, std::size_t at) {
  constexpr std::size_t none = std::string_view::npos;
  const std::size_t before = code.substr(0, at).find_last_not_of(" \t");
  if (before != none && std::string_view("\n{};).").find(code[before]) == none) return std::nullopt;
  const std::size_t open = code.find_first_not_of(" \t", at + roadFunction.size());
  if (open == none || code[open] != '(') return std::nullopt;
  const std::size_t close = std::min(code.find(')', open), code.size());
  const std::size_t after = code.find_first_not_of(" \t\n", close + 1);
  if (after != none && code[after] == '{') return std::nullopt;
  return code.substr(open + 1, close - open - 1);
}

RoadCall readRoadCall(int line, std::string_view arguments) {
  const std::vector<std::string_view> parts = split(arguments, ',');
  if (parts.size() < 3 || parts.size() > 5)
    refuseAt(line, "expected {}, found \"{}\""_tr("enter, hold, leave, curve, y", excerpt(trimmed(arguments))));
  const auto number = [&](std::size_t part, std::string_view role, double min, double max) {
    if (part >= parts.size()) return 0.0;
    const std::optional<double> value = parseNumber(trimmed(parts[part]));
    if (value && *value >= min && *value <= max) return *value + 0.0;
    const Message expected = value ? "a number from {} to {}"_tr(decimal(min), decimal(max)) : "a number"_tr;
    refuseAt(line, located(role, "expected {}, found \"{}\""_tr(expected, excerpt(trimmed(parts[part])))));
  };
  // The game's loops run up to the next whole number.
  const auto count = [&](std::size_t part, std::string_view role) {
    return ceilToInt(number(part, role, 0, limits::segments));
  };
  return {line,
          count(0, "enter"),
          count(1, "hold"),
          count(2, "leave"),
          number(3, "curve", -limits::bend, limits::bend),
          number(4, "y", -limits::bend, limits::bend)};
}

Row rowOfCall(const RoadCall& call, double metresPerY) {
  Row row{.count = call.enter + call.hold + call.leave, .curve = call.curve, .leave = call.leave};
  if (row.count >= 2) row.rise = rounded(call.y * metresPerY, 6) + 0.0;
  if (call.curve != 0) {
    row.easing = Easing::easeIn;
    row.blend = call.enter;
  }
  return row;
}

}  // namespace

std::vector<RoadCall> readRoadCalls(std::string_view text) {
  if (text.find(roadFunction) == std::string_view::npos) return {};
  const std::string code = javaScriptCode(text);
  std::vector<RoadCall> calls;
  int line = 1;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '\n') ++line;
    if (!std::string_view(code).substr(at).starts_with(roadFunction)) continue;
    if (const std::optional<std::string_view> arguments = argumentsOfCallAt(code, at)) {
      if (calls.size() == limits::rows) refuseAt(line, tooManyRows());
      calls.push_back(readRoadCall(line, *arguments));
    }
  }
  return calls;
}

Imported importRoadCalls(std::span<const RoadCall> calls, const ImportOptions& options) {
  Course course = blankTable(options, "javascript-racer");
  course.profile.easeAt = 0;
  const double metresPerY =
      course.profile.segmentDepth * course.profile.unitMetres * (options.conventions.pitchDown ? -1 : 1);
  std::vector<Row> rows;
  int segments = 0;
  int tooShort = 0;
  for (const RoadCall& call : calls) {
    const Row row = rowOfCall(call, metresPerY);
    segments += row.count;
    if (segments > limits::segments) refuseAt(call.line, tooManySegments());
    if (row.count < 2 && call.y != 0) ++tooShort;
    if (row.count > 0) rows.push_back(row);
  }
  if (rows.empty()) refuse("the sections have no segments"_tr);

  Imported imported = importRows(std::move(course), std::move(rows), {}, nullptr);
  std::erase(imported.optionKeys, "pitch_means");
  if (tooShort > 0)
    imported.notes.emplace_back("Calls of fewer than two segments stay level, as they do in the game."_tr);
  return imported;
}

}  // namespace chicane
