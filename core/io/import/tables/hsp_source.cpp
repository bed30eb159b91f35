#include <map>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/import/tables/csv.h"
#include "core/io/import/tables/game_source.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

constexpr std::string_view hspCommand = "set_array";

/// The text with its comments and strings blanked out, and its lines where they were.
std::string hspCode(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    std::size_t length = 0;
    if (rest.starts_with(';') || rest.starts_with("//") || rest.starts_with('#')) length = rest.find('\n');
    if (rest.starts_with("/*")) length = std::min(rest.find("*/", 2), rest.size()) + 2;
    if (rest.starts_with('"')) {
      for (length = 1; length < rest.size() && rest[length] != '"' && rest[length] != '\n'; ++length) {
        if (rest[length] == '\\') ++length;
      }
      ++length;
    }
    length = std::min(length, rest.size());
    for (char& letter : std::span(code).subspan(at, length)) letter = letter == '\n' ? letter : ' ';
    at += std::max<std::size_t>(length, 1);
  }
  return code;
}

class HspArrays {
 public:
  void read(int line, std::string_view statement) {
    statement = trimmed(statement);
    const std::size_t blank = statement.find_first_of(" \t");
    if (lowerCase(statement.substr(0, std::min(blank, hspCommand.size() + 1))) != hspCommand) return;
    if (std::count(statement.begin(), statement.end(), ',') != 4) {
      refuseAt(line, "expected {}, found \"{}\""_tr("set_array name, index, count, curve, pitch", excerpt(statement)));
    }
    const std::vector<std::string_view> parts = split(statement.substr(blank), ',');
    const auto number = [&](int part, std::string_view role) {
      const std::optional<double> value = parseNumber(parts[part]);
      if (!value) {
        refuseAt(line, located(role, "expected {}, found \"{}\""_tr("a number"_tr, excerpt(trimmed(parts[part])))));
      }
      return *value;
    };
    if (++rows_ > limits::rows) refuseAt(line, tooManyRows());
    const double index = number(1, "index");
    const double count = number(2, "count");
    const double curve = number(3, "curve") / 100;
    const Entry entry{line, sourceRow(line, count, curve, number(4, "pitch") / 100)};
    // Names ignore case.
    const auto [named, isNew] = byName_.emplace(lowerCase(trimmed(parts[0])), arrays_.size());
    if (isNew) arrays_.push_back({std::string(trimmed(parts[0]))});
    const auto [earlier, added] = arrays_[named->second].entries.emplace(index, entry);
    if (!added) refuseAt(line, "index {} was already set on line {}"_tr(decimal(index), earlier->second.line));
  }

  std::vector<SourceTable> tables() const {
    std::vector<SourceTable> tables;
    for (const Array& array : arrays_) {
      SourceTable& table = tables.emplace_back(SourceTable{array.name});
      double expected = array.entries.begin()->first;
      for (const auto& [index, entry] : array.entries) {
        if (index != expected)
          refuseAt(entry.line, "no line sets index {}, which comes before this one"_tr(decimal(expected)));
        table.rows.push_back(entry.row);
        ++expected;
      }
    }
    return tables;
  }

 private:
  struct Entry {
    int line;
    Row row;
  };
  struct Array {
    std::string name;
    std::map<double, Entry> entries;
  };

  std::vector<Array> arrays_;
  std::map<std::string, std::size_t> byName_;
  int rows_ = 0;
};

}  // namespace

std::vector<SourceTable> readHspTables(std::string_view text) {
  const std::string code = hspCode(text);
  HspArrays arrays;
  int line = 1;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= code.size(); ++at) {
    const char letter = at < code.size() ? code[at] : '\n';
    if (letter != '\n' && letter != ':' && letter != '{' && letter != '}') continue;
    arrays.read(line, std::string_view(code).substr(start, at - start));
    start = at + 1;
    if (letter == '\n') ++line;
  }
  return arrays.tables();
}

Row sourceRow(int line, double count, double curve, double pitch) {
  const auto check = [line](std::string_view role, double value, double min, double max, bool whole) {
    const bool inRange = value >= min && value <= max;
    if (inRange && (!whole || value == std::floor(value))) return;
    const Message expected = inRange ? "a whole number"_tr : "a number from {} to {}"_tr(decimal(min), decimal(max));
    refuseAt(line, located(role, "expected {}, found {}"_tr(expected, excerpt(decimal(value)))));
  };
  check("count", count, 1, limits::segments, true);
  check("curve", curve, -limits::bend, limits::bend, false);
  check("pitch", pitch, -limits::bend, limits::bend, false);
  return {.count = static_cast<int>(count), .curve = curve + 0.0, .pitch = pitch + 0.0};
}

}  // namespace chicane
