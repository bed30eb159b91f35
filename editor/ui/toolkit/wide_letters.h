#pragma once

#include <string>
#include <vector>

namespace chicane::ui {

/// Dear ImGui's text fields hold 16 bits a letter, and would destroy an emoji or a rare kanji such as U+20BB7. While
/// a text is in a field, each such letter is replaced by one that the fonts lack anyway.
class WideLetters {
 public:
  char32_t substituteFor(char32_t letter);
  std::string narrowed(std::string_view text);
  std::string restored(std::string_view text) const;

 private:
  std::vector<char32_t> originals_;
};

}  // namespace chicane::ui
