#include <charconv>
#include <map>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/import/tables/csv.h"
#include "core/io/import/tables/game_source.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

constexpr std::size_t maxLuaDepth = 200;
constexpr std::size_t maxLuaFields = 32;

/// A word or number, a string with its quotes, or one other character. Empty at the end of the text.
struct LuaToken {
  std::string_view text;
  int line = 0;

  bool isString() const { return text.size() >= 2 && (text[0] == '"' || text[0] == '\'' || text.starts_with("[[")); }
  std::string_view content() const {
    const std::size_t quote = text.starts_with("[[") ? 2 : 1;
    return text.substr(quote, std::max(text.size(), 2 * quote) - 2 * quote);
  }
};

class LuaScanner {
 public:
  explicit LuaScanner(std::string_view text) : rest_(text) {}

  LuaToken next() {
    while (true) {
      take(rest_.find_first_not_of(" \t\n"));
      if (!rest_.starts_with("--") && !rest_.starts_with("//")) break;
      take(rest_.starts_with("--[[") ? longLength() : rest_.find('\n'));
    }
    const int line = line_;
    return {take(tokenLength()), line};
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    line_ += std::count(taken.begin(), taken.end(), '\n');
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::size_t longLength() const { return std::min(rest_.find("]]"), rest_.size()) + 2; }

  std::size_t tokenLength() const {
    if (rest_.starts_with("[[")) return longLength();
    std::size_t length = 0;
    if (rest_.starts_with('"') || rest_.starts_with('\'')) {
      for (length = 1; length < rest_.size() && rest_[length] != rest_[0] && rest_[length] != '\n'; ++length) {
        if (rest_[length] == '\\') ++length;
      }
      return length + 1;
    }
    const auto inWord = [](unsigned char c) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.' ||
             c > 127;
    };
    while (length < rest_.size() && inWord(rest_[length])) ++length;
    return std::max<std::size_t>(length, 1);
  }

  std::string_view rest_;
  int line_ = 1;
};

/// Decimal, or hexadecimal with a fraction, as PICO-8 writes its 16.16 numbers.
std::optional<double> luaNumber(std::string_view text) {
  text = trimmed(text);
  const bool negative = text.starts_with('-');
  const std::string digits = lowerCase(trimmed(text.substr(negative ? 1 : 0)));
  if (digits.starts_with('-')) return std::nullopt;
  std::optional<double> value = parseNumber(digits);
  if (digits.starts_with("0x") && digits.find_first_not_of("0123456789abcdef.", 2) == std::string::npos) {
    const std::size_t point = std::min(digits.find('.'), digits.size() - 1);
    const std::string figures = replaced(digits.substr(2), ".", "");
    std::uint64_t whole = 0;
    const bool isRead = std::from_chars(figures.data(), figures.data() + figures.size(), whole, 16).ec == std::errc();
    if (!isRead || std::ranges::count(digits, '.') > 1) return std::nullopt;
    value = static_cast<double>(whole) / std::pow(16.0, static_cast<double>(digits.size() - 1 - point));
    if (*value >= 0x8000 && *value < 0x10000) *value -= 0x10000;
  }
  if (value && negative) *value = -*value;
  return value;
}

/// What a game calls a row's numbers, in lower case.
struct LuaKeys {
  std::string count = "ct";
  std::string curve = "tu";
  std::string pitch = "pi";
};

struct LuaField {
  std::string_view key;
  /// The source of its value.
  std::string_view value;
  int line = 0;
};

/// What has been read between a `{` and here.
struct LuaBraces {
  std::string_view name;
  int line = 0;
  std::vector<LuaField> fields;
  bool inValue = false;
  /// Round and square brackets that are open, within which commas end no field.
  int brackets = 0;
  /// The rows directly inside, and the first thing there that looks like a row but is none.
  std::vector<Row> rows;
  std::optional<Message> fault;

  /// One of the rows directly inside has a curve.
  bool holdsCurves = false;

  bool has(std::string_view key) const {
    return std::ranges::any_of(fields, [&](const LuaField& field) { return lowerCase(field.key) == key; });
  }
  bool looksLikeRow(const LuaKeys& keys) const { return has(keys.count) || has(keys.curve); }
};

Property::Value luaValue(std::string_view source) {
  if (const std::optional<double> number = luaNumber(source)) return *number;
  if (source == "true" || source == "false") return source == "true";
  const LuaToken token = LuaScanner(source).next();
  return std::string(token.isString() && token.text == source ? token.content() : source);
}

/// Nothing if these braces are something other than a row.
std::optional<Row> luaRow(const LuaBraces& braces, const LuaKeys& keys) {
  std::map<std::string, double> numbers;
  Properties properties;
  for (const LuaField& field : braces.fields) {
    const std::string key = lowerCase(field.key);
    const auto sameKey = [&](const Property& other) { return other.name == field.key; };
    if (numbers.contains(key) || std::any_of(properties.begin(), properties.end(), sameKey)) {
      refuseAt(field.line, "{} is given twice"_tr(excerpt(key)));
    }
    if (key != keys.count && key != keys.curve && key != keys.pitch) {
      properties.push_back({std::string(field.key), luaValue(field.value)});
    } else if (const std::optional<double> number = luaNumber(field.value)) {
      numbers[key] = *number;
    } else {
      refuseAt(field.line, located(key, "expected {}, found \"{}\""_tr("a number"_tr, excerpt(field.value))));
    }
  }
  if (numbers.empty()) return std::nullopt;
  if (!numbers.contains(keys.count)) refuseAt(braces.line, "this row has no {}"_tr(keys.count));
  if (braces.fields.size() > maxLuaFields) refuseAt(braces.line, "this row has more than {} fields"_tr(maxLuaFields));
  Row row = sourceRow(braces.line, numbers[keys.count], numbers[keys.curve], numbers[keys.pitch]);
  row.properties = std::move(properties);
  return row;
}

class LuaReader {
 public:
  explicit LuaReader(LuaKeys keys) : keys_(std::move(keys)) {}

  std::vector<SourceTable> read(std::string_view text) {
    LuaScanner scanner(text);
    for (LuaToken token = scanner.next(); !token.text.empty(); token = scanner.next()) {
      // A cartridge's pictures and sounds follow its code.
      if (token.text == "__gfx__") break;
      accept(token);
      if (token.text == "=") name_ = previous_.text;
      previous_ = token;
    }

    // Pasted rows need not bring the end of their table.
    for (LuaBraces& braces : open_) keepRows(braces);
    if (!tables_.empty()) return std::move(tables_);
    if (rowFault_) refuse(*rowFault_);
    for (const auto& [name, token] : strings_) tables_.push_back({std::string(name), unpack(token)});
    return std::move(tables_);
  }

 private:
  void accept(const LuaToken& token) {
    LuaBraces& braces = open_.back();
    const std::string_view text = token.text;
    if (text == "{") {
      if (open_.size() > maxLuaDepth) refuseAt(token.line, "this is nested more than {} deep"_tr(maxLuaDepth));
      extendValue(token);
      open_.push_back({previous_.text == "=" ? name_ : "", token.line});
    } else if (text == "}" && open_.size() > 1) {
      close();
      extendValue(token);
    } else if ((text == "," || text == ";") && braces.brackets <= 0) {
      braces.inValue = false;
    } else if (text == "=" && !braces.inValue && open_.size() > 1 && braces.fields.size() <= maxLuaFields) {
      braces.fields.push_back({previous_.text, {}, token.line});
      braces.inValue = true;
    } else {
      braces.brackets += text == "(" || text == "[" ? 1 : text == ")" || text == "]" ? -1 : 0;
      extendValue(token);
      if (token.isString() && isPacked(token)) {
        count(token.line);
        strings_.emplace_back(name_, token);
      }
    }
  }

  void extendValue(const LuaToken& token) {
    if (!open_.back().inValue) return;
    std::string_view& value = open_.back().fields.back().value;
    value = {value.empty() ? token.text.data() : value.data(), token.text.data() + token.text.size()};
  }

  void close() {
    LuaBraces braces = std::move(open_.back());
    open_.pop_back();
    LuaBraces& parent = open_.back();
    if (!braces.rows.empty()) return keepRows(braces);
    // Code that builds rows, as in add(road, {ct=v[1]}), is not data.
    const auto isCode = [&](const LuaField& field) { return field.key == keys_.count && !luaNumber(field.value); };
    if (parent.brackets > 0 && std::any_of(braces.fields.begin(), braces.fields.end(), isCode)) return;
    if (!braces.looksLikeRow(keys_) && parent.rows.empty()) return;
    parent.holdsCurves = parent.holdsCurves || braces.has(keys_.curve);
    count(braces.line);
    Result<std::optional<Row>> row = attempt([&] { return luaRow(braces, keys_); });
    if (!row) {
      if (!parent.fault) parent.fault = row.error();
      if (!rowFault_) rowFault_ = row.error();
    } else if (*row) {
      parent.rows.push_back(std::move(**row));
    }
  }

  void keepRows(LuaBraces& braces) {
    // A key such as "length" serves for cars and sounds too.
    if (keys_.count != LuaKeys().count && !braces.holdsCurves) return;
    if (braces.looksLikeRow(keys_)) refuseAt(braces.line, "this row's brace is never closed"_tr);
    if (braces.rows.empty()) return;
    if (braces.fault) refuse(*braces.fault);
    tables_.push_back({std::string(braces.name), std::move(braces.rows)});
  }

  void count(int line) {
    if (++rows_ > limits::rows) refuseAt(line, tooManyRows());
  }

  /// Whether the string starts with a packed row, and is no CSV's cell. One row alone could be any three numbers, so
  /// it must be a variable's whole value.
  bool isPacked(const LuaToken& token) const {
    if (previous_.text == "," || previous_.text == ";") return false;
    const std::string_view content = token.content();
    const std::string_view first = content.substr(0, content.find(';'));
    if (std::count(first.begin(), first.end(), ',') != 2) return false;
    const std::vector<std::string_view> parts = split(first, ',');
    return std::all_of(parts.begin(), parts.end(), luaNumber) && (first != content || previous_.text == "=");
  }

  std::vector<Row> unpack(const LuaToken& token) {
    const std::string_view content = token.content();
    if (token.text.back() != (token.text[0] == '[' ? ']' : token.text[0])) {
      refuseAt(token.line, "this string is never closed"_tr);
    }
    std::vector<Row> rows;
    for (std::size_t at = 0; at < content.size();) {
      const std::string_view entry = content.substr(at, content.find(';', at) - at);
      at += entry.size() + 1;
      if (trimmed(entry).empty()) continue;
      const bool hasThree = std::count(entry.begin(), entry.end(), ',') == 2;
      const std::vector<std::string_view> parts = split(hasThree ? entry : "", ',');
      if (!std::all_of(parts.begin(), parts.end(), luaNumber)) {
        refuseAt(token.line,
                 "row {} of this string should be ct,tu,pi, but is \"{}\""_tr(rows.size() + 1, excerpt(entry)));
      }
      count(token.line);
      rows.push_back(sourceRow(token.line, *luaNumber(parts[0]), *luaNumber(parts[1]), *luaNumber(parts[2])));
    }
    return rows;
  }

  LuaKeys keys_;
  /// The first stands for the file itself.
  std::vector<LuaBraces> open_{1};
  LuaToken previous_;
  /// What was last assigned to.
  std::string_view name_;
  std::vector<SourceTable> tables_;
  std::vector<std::pair<std::string_view, LuaToken>> strings_;
  std::optional<Message> rowFault_;
  int rows_ = 0;
};

/// By the first braces that give a number to a usual name for a count, and to one for a curve.
std::optional<LuaKeys> usualKeysIn(std::string_view text) {
  constexpr std::string_view counts[] = {"count", "cnt", "length", "len", "segments", "segs", "num", "n"};
  constexpr std::string_view curves[] = {"curve", "turn", "bend", "curvature", "crv", "tu"};
  constexpr std::string_view pitches[] = {"pitch", "hill", "slope", "pi"};
  std::optional<LuaKeys> found;
  LuaKeys here{"", "", ""};
  std::string pitch;
  std::string key;
  LuaScanner scanner(text);
  for (LuaToken token = scanner.next(); !token.text.empty() && token.text != "__gfx__"; token = scanner.next()) {
    if (token.text == "=") {
      if (std::ranges::count(counts, key) > 0) here.count = key;
      if (std::ranges::count(curves, key) > 0) here.curve = key;
      if (std::ranges::count(pitches, key) > 0) here.pitch = key;
    }
    if (token.text == "}" && !found && !here.count.empty() && !here.curve.empty()) found = here;
    if (token.text == "}" && !here.count.empty() && pitch.empty()) pitch = here.pitch;
    if (token.text == "{" || token.text == "}") here = {"", "", ""};
    key = lowerCase(token.text);
  }
  if (found) found->pitch = pitch;
  return found;
}

}  // namespace

std::vector<SourceTable> readPico8Tables(std::string_view text) { return LuaReader({}).read(text); }

std::vector<SourceTable> readLuaTables(std::string_view text) {
  const std::optional<LuaKeys> keys = usualKeysIn(text);
  return keys ? LuaReader(*keys).read(text) : std::vector<SourceTable>();
}

}  // namespace chicane
