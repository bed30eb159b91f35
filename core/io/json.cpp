#include "core/io/json.h"

#include <charconv>
#include <deque>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/result.h"
#include "core/base/strings.h"
#include "core/course/limits.h"

namespace chicane {
namespace {

// These two keep any file's parse within a few hundred megabytes and a few seconds.
constexpr std::size_t maxKeysAndValues = 8'000'000;
constexpr std::size_t maxKeysInObject = 2'000;

/// The library's own builder accepts a duplicate key in silence, reports errors without a place, and copies all that
/// an object holds each time that it grows.
class StrictBuilder : public nlohmann::json_sax<Json> {
 public:
  StrictBuilder(std::string_view text, Json& root, ProgressPart progress)
      : text_(text), root_(root), progress_(progress), colons_(std::ranges::count(text, ':')) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*unused*/) override { return add(value); }
  bool string(string_t& value) override {
    // Text takes twice the memory of other values.
    count();
    return add(value);
  }
  bool binary(binary_t& /*unused*/) override { return false; }
  bool start_object(std::size_t /*unused*/) override { return open(); }
  bool start_array(std::size_t /*unused*/) override { return open(); }

  bool end_array() override {
    Json::array_t items = std::move(levels_.back().values);
    items.shrink_to_fit();
    levels_.pop_back();
    return add(std::move(items));
  }

  bool end_object() override {
    Level& level = levels_.back();
    Json::object_t members;
    members.reserve(level.keys.size());
    for (std::size_t i = 0; i < level.keys.size(); ++i)
      members.emplace_back(*level.keys[i], std::move(level.values[i]));
    levels_.pop_back();
    return add(std::move(members));
  }

  bool key(string_t& name) override {
    constexpr std::ptrdiff_t keysBetweenReports = 10'000;
    count();
    // The library does not say where it is, but each key has a colon.
    if (++keysRead_ % keysBetweenReports == 0)
      progress_.reach(static_cast<double>(keysRead_) / static_cast<double>(std::max(keysRead_, colons_)));
    Level& level = levels_.back();
    const auto [stored, isNew] = level.known.insert(name);
    level.keys.push_back(&*stored);
    if (!isNew) refuse(located(path(), "this key appears twice"_tr));
    if (level.keys.size() > maxKeysInObject)
      refuse(located(path(), "an object has more than {} keys"_tr(maxKeysInObject)));
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*unused*/, const Json::exception& error) override {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    const std::string_view lineText = text_.substr(before.rfind('\n') + 1);
    if (lineText.starts_with("<<<<<<<") || lineText.starts_with("=======") || lineText.starts_with(">>>>>>>")) {
      refuse("line {}: a merge conflict is marked here; resolve it first"_tr(line));
    }
    // The library's text is "[id] where: cause; last read: ...", and its last part may quote any bytes.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(" - ") != std::string_view::npos ? cause.find(" - ") + 3 : cause.find("] ") + 2);
    refuse(
        "line {}: not valid JSON: {}"_tr(line, cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200))));
  }

 private:
  /// A list or an object that is still open.
  struct Level {
    Json::array_t values;
    /// In the file's order; they point into `known`.
    std::vector<const std::string*> keys;
    std::set<std::string> known;
  };

  void count() {
    if (++counted_ > maxKeysAndValues)
      refuse("the file holds more than {} keys and values, counting each text twice"_tr(maxKeysAndValues));
  }
  bool add(Json value) {
    count();
    (levels_.empty() ? root_ : levels_.back().values.emplace_back()) = std::move(value);
    return true;
  }
  bool open() {
    if (levels_.size() >= limits::nesting)
      refuse(located(path(), "this is nested more than {} deep"_tr(limits::nesting)));
    levels_.emplace_back();
    return true;
  }
  std::string path() const {
    std::string text;
    for (const Level& level : levels_) {
      text += level.keys.empty() ? fmt::format("[{}]", level.values.size())
                                 : fmt::format("{}{}", text.empty() ? "" : ".", excerpt(*level.keys.back()));
    }
    return text;
  }

  std::string_view text_;
  Json& root_;
  ProgressPart progress_;
  std::ptrdiff_t colons_;
  std::ptrdiff_t keysRead_ = 0;
  /// Unlike a vector, this never moves its levels.
  std::deque<Level> levels_;
  std::size_t counted_ = 0;
};

}  // namespace

Json parseJson(std::string_view text, ProgressPart progress) {
  // The library takes a zero byte for the end of the text.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    refuse("line {}: there is a zero byte here; the file is damaged, or is not in UTF-8"_tr(
        1 + std::count(text.begin(), text.begin() + zero, '\n')));
  }
  Json root;
  StrictBuilder builder(text, root, progress);
  Json::sax_parse(text, &builder);
  return root;
}

std::string jsonString(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string jsonNumber(double value) { return fmt::format("{}", value + 0.0); }

std::string hexColour(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b) +
         (colour.a < 255 ? fmt::format("{:02x}", colour.a) : "");
}

std::optional<Colour> parseColour(std::string_view text) {
  std::string digits(text);
  if (digits.size() == 7) digits += "ff";
  std::uint32_t bits = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 9 || digits[0] != '#' || std::from_chars(&digits[1], end, bits, 16).ptr != end) return {};
  return rgb(bits >> 24U, bits >> 16U & 255U, bits >> 8U & 255U, bits & 255U);
}

}  // namespace chicane
