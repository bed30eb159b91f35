#include "core/io/language.h"

#include <list>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"

namespace chicane {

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
  return hiddenPrefix_.empty() ? wordsOf(message) : replaced(wordsOf(message), hiddenPrefix_, "");
}

std::string Language::wordsOf(const Message& message) const {
  try {
    // The message's patterns must outlast the formatting.
    std::list<std::string> changed;
    return message.translated([&](std::string_view english) {
      const auto found = patterns_.find(english);
      const std::string_view pattern = found == patterns_.end() ? english : std::string_view(found->second);
      return hasCommandKey_ ? std::string_view(changed.emplace_back(keys(pattern))) : pattern;
    });
  } catch (const fmt::format_error&) {
    return message.english();
  }
}

std::string Language::keys(std::string_view chords) const {
  return hasCommandKey_ ? replaced(replaced(chords, "Ctrl", "Cmd"), "Alt+", "Option+") : std::string(chords);
}

std::string Language::allText() const {
  std::string text;
  for (const auto& [english, other] : patterns_) text += other;
  return text;
}

}  // namespace chicane
