#include "core/io/json.h"

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/result.h"
#include "core/course/limits.h"

namespace chicane {
namespace {

// These two keep a hostile file's parse within a few hundred megabytes and a few seconds.
constexpr std::size_t maxValues = 8'000'000;
constexpr std::size_t maxKeysInObject = 2'000;

/// Finds what the library's own parser would accept in silence or report without a place.
class Inspector : public nlohmann::json_sax<Json> {
 public:
  explicit Inspector(std::string_view text) : text_(text) {}

  bool null() override { return value(); }
  bool boolean(bool /*unused*/) override { return value(); }
  bool number_integer(number_integer_t /*unused*/) override { return value(); }
  bool number_unsigned(number_unsigned_t /*unused*/) override { return value(); }
  bool number_float(number_float_t /*unused*/, const string_t& /*unused*/) override { return value(); }
  bool string(string_t& /*unused*/) override { return value(); }
  bool binary(binary_t& /*unused*/) override { return value(); }
  bool start_object(std::size_t /*unused*/) override { return open(false); }
  bool start_array(std::size_t /*unused*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    level.key = name;
    if (!level.keys.insert(name).second) refuse(located(path(), "this key appears twice"_tr));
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
  struct Level {
    bool isList = false;
    int index = -1;
    std::string key;
    std::set<std::string> keys;
  };

  bool value() {
    if (++values_ > maxValues) refuse("the file holds more than {} values"_tr(maxValues));
    if (!levels_.empty()) ++levels_.back().index;
    return true;
  }
  bool open(bool isList) {
    value();
    if (levels_.size() >= limits::nesting)
      refuse(located(path(), "this is nested more than {} deep"_tr(limits::nesting)));
    levels_.push_back({isList});
    return true;
  }
  bool close() {
    levels_.pop_back();
    return true;
  }
  std::string path() const {
    std::string text;
    for (const Level& level : levels_)
      text += level.isList ? fmt::format("[{}]", level.index) : (text.empty() ? "" : ".") + level.key;
    return text;
  }

  std::string_view text_;
  std::vector<Level> levels_;
  std::size_t values_ = 0;
};

}  // namespace

Json parseJson(std::string_view text) {
  Inspector inspector(text);
  Json::sax_parse(text, &inspector);
  return Json::parse(text);
}

std::string jsonString(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string jsonNumber(double value) { return fmt::format("{}", value + 0.0); }

std::string hexColour(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b) +
         (colour.a < 255 ? fmt::format("{:02x}", colour.a) : "");
}

}  // namespace chicane
