#include "editor/ui/language.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chicane::ui {

void Language::load(const Path& dataFolder, const std::string& code) {
  code_ = code;
  patterns_.clear();
  const Result<std::string> text = readFile(dataFolder / "translations" / (code + ".json"));
  const nlohmann::json file = nlohmann::json::parse(text.value_or("{}"), nullptr, false);
  if (!file.is_object()) return;
  for (const auto& [english, other] : file.items()) {
    if (other.is_string() && !other.get_ref<const std::string&>().empty()) patterns_[english] = other;
  }
}

std::string Language::translate(const Message& message) const {
  try {
    return message.translated([this](std::string_view pattern) {
      const auto found = patterns_.find(pattern);
      return found == patterns_.end() ? pattern : std::string_view(found->second);
    });
  } catch (const fmt::format_error&) {
    return message.english();
  }
}

std::string Language::allText() const {
  std::string text;
  for (const auto& [english, other] : patterns_) text += other;
  return text;
}

}  // namespace chicane::ui
