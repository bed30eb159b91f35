#include "editor/ui/widgets/line_breaks.h"

#include <vector>

namespace chicane::ui {
namespace {

bool continuesLetter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::vector<std::string_view> lettersOf(std::string_view text) {
  std::vector<std::string_view> letters;
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    while (end < text.size() && continuesLetter(text[end])) ++end;
    letters.push_back(text.substr(begin, end - begin));
  }
  return letters;
}

bool mayBreakBetween(std::string_view before, std::string_view after) {
  constexpr std::string_view closing = " 、。，．：；！？）」』ー・…っゃゅょッャュョァィゥェォ),.:;";
  constexpr std::string_view opening = "（「『(";
  // From U+3000 on.
  const auto isWide = [](std::string_view letter) { return static_cast<unsigned char>(letter[0]) >= 0xE3U; };
  if (closing.find(after) != std::string_view::npos || opening.find(before) != std::string_view::npos) return false;
  return before == " " || isWide(before) || isWide(after);
}

}  // namespace

std::string withLineBreaks(std::string_view text, double width,
                           const std::function<double(std::string_view)>& measure) {
  const std::vector<std::string_view> letters = lettersOf(text);
  std::string result;
  for (std::size_t first = 0; first < letters.size();) {
    std::size_t end = first;
    std::size_t lastChance = first;
    for (double used = 0; end < letters.size() && letters[end] != "\n"; ++end) {
      if (end > first && mayBreakBetween(letters[end - 1], letters[end])) lastChance = end;
      used += measure(letters[end]);
      if (used <= width || end == first || letters[end] == " ") continue;
      if (lastChance > first) end = lastChance;
      break;
    }
    for (; first < end; ++first) result += letters[first];
    if (end == letters.size()) break;
    if (result.ends_with(' ')) result.pop_back();
    result += '\n';
    if (letters[end] == "\n") ++first;
  }
  return result;
}

}  // namespace chicane::ui
