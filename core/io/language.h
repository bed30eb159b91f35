#pragma once

#include <map>

#include "core/base/files.h"

namespace chicane {

/// English patterns and what they are in another language, from a JSON object in translations/CODE.json.
class Language {
 public:
  /// English where there is no such file, and for each pattern that the file lacks.
  void load(const Path& dataFolder, const std::string& code);
  /// For a Mac: every phrase then says Cmd where it said Ctrl.
  void useCommandKey() { hasCommandKey_ = true; }
  /// For a browser, whose folder of kept files means nothing to the user: paths within it are then shown without it.
  void hideFolder(const Path& folder) { hiddenPrefix_ = folder.string() + "/"; }
  /// A chord such as "Ctrl+S", as this keyboard has it.
  std::string keys(std::string_view chords) const;
  const std::string& code() const { return code_; }
  std::string translate(const Message& message) const;
  /// Every translation, run together.
  std::string allText() const;

 private:
  std::string wordsOf(const Message& message) const;

  std::string code_;
  bool hasCommandKey_ = false;
  std::string hiddenPrefix_;
  std::map<std::string, std::string, std::less<>> patterns_;
};

}  // namespace chicane
