#pragma once

#include <map>

#include "core/base/files.h"

namespace chicane::ui {

/// English patterns and what they are in another language, from a JSON object in translations/CODE.json.
class Language {
 public:
  /// English where there is no such file, and for each pattern that the file lacks.
  void load(const Path& dataFolder, const std::string& code);
  const std::string& code() const { return code_; }
  std::string translate(const Message& message) const;
  /// Every translation, run together.
  std::string allText() const;

 private:
  std::string code_;
  std::map<std::string, std::string, std::less<>> patterns_;
};

}  // namespace chicane::ui
