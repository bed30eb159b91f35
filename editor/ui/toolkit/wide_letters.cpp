#include "editor/ui/toolkit/wide_letters.h"

#include <algorithm>

#include "core/base/strings.h"

namespace chicane::ui {
namespace {

/// The icons begin where this range ends.
constexpr char32_t firstSubstitute = 0xE000;
constexpr char32_t endOfSubstitutes = 0xF000;

template <class Change>
std::string withEachLetter(std::string_view text, const Change& change) {
  // Both the private use area and all past 16 bits begin with such a byte.
  if (std::ranges::none_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xEEU; }))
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
