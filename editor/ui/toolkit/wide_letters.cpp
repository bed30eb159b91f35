#include "editor/ui/toolkit/wide_letters.h"

#include <algorithm>

#include "core/base/strings.h"

namespace chicane::ui {
namespace {

/// Scripts that the fonts lack. Dear ImGui would drop a typed letter of the private use area.
constexpr char32_t firstSubstitute = 0xA000;
constexpr char32_t endOfSubstitutes = 0xAC00;

template <class Change>
std::string withEachLetter(std::string_view text, const Change& change) {
  // Both the substitutes and all past 16 bits begin with such a byte.
  if (std::ranges::none_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xEAU; }))
    return std::string(text);
  if (!isUtf8(text)) return std::string(text);
  std::u32string letters = lettersOf(text);
  std::ranges::transform(letters, letters.begin(), change);
  return utf8Of(letters);
}

}  // namespace

char32_t WideLetters::substituteFor(char32_t letter) {
  if (letter <= 0xFFFF && (letter < firstSubstitute || letter >= endOfSubstitutes)) return letter;
  const auto index = static_cast<char32_t>(std::ranges::find(originals_, letter) - originals_.begin());
  if (firstSubstitute + index == endOfSubstitutes) return letter;
  if (index == originals_.size()) originals_.push_back(letter);
  return firstSubstitute + index;
}

std::string WideLetters::narrowed(std::string_view text) {
  return withEachLetter(text, [this](char32_t letter) { return substituteFor(letter); });
}

std::string WideLetters::restored(std::string_view text) const {
  return withEachLetter(text, [this](char32_t letter) {
    return letter - firstSubstitute < originals_.size() ? originals_[letter - firstSubstitute] : letter;
  });
}

}  // namespace chicane::ui
