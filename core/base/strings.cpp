#include "core/base/strings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <utf8.h>

#include "core/base/maths.h"

namespace chicane {
namespace {

/// Two letters swapped count as one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> costs(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(costs[0].begin(), costs[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    costs[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = costs[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      costs[i][j] = std::min({replace, costs[i - 1][j] + 1, costs[i][j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) costs[i][j] = std::min(costs[i][j], costs[i - 2][j - 2] + 1);
    }
  }
  return costs.back().back();
}

/// Undoes what a Japanese keyboard or a word processor makes of a number's characters. The text must be UTF-8.
std::string withAsciiDigits(std::string_view text) {
  constexpr std::u32string_view minusSigns = U"−–ー";
  std::string plain;
  for (auto at = text.begin(); at != text.end();) {
    char32_t letter = utf8::next(at, text.end());
    const bool isFullWidth = letter >= U'！' && letter <= U'～';
    if (isFullWidth) letter -= U'！' - U'!';
    if (minusSigns.find(letter) != std::u32string_view::npos) letter = U'-';
    utf8::append(letter, plain);
  }
  return plain;
}

}  // namespace

bool isAlphanumeric(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

bool isUtf8(std::string_view text) { return utf8::is_valid(text); }

std::u32string lettersOf(std::string_view text) { return utf8::utf8to32(text); }

std::string utf8Of(std::u32string_view letters) { return utf8::utf32to8(letters); }

std::string_view withoutByteOrderMark(std::string_view text) {
  while (utf8::starts_with_bom(text)) text.remove_prefix(std::size(utf8::bom));
  return text;
}

std::string_view leadingCharacters(std::string_view text, std::size_t mostBytes) {
  const std::string_view start = text.substr(0, mostBytes);
  return start.substr(0, utf8::find_invalid(start));
}

std::string_view trimmed(std::string_view text) {
  // The last two are the no-break space and the Japanese one.
  constexpr std::string_view blanks[] = {" ", "\t", "\r", "\n", "\u00A0", "\u3000"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      while (text.starts_with(blank)) text.remove_prefix(blank.size());
      while (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string upperCase(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  return upper;
}

std::string validUtf8(std::string_view text) { return utf8::replace_invalid(text); }

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(part)) != std::string_view::npos; text.remove_prefix(at + part.size())) {
    result.append(text.substr(0, at)).append(with);
  }
  return result.append(text);
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t mostBytes = 40;
  // The text may be a whole file, so only enough of it is read to tell whether there is more.
  const std::string readable = utf8::replace_invalid(text.substr(0, 2 * mostBytes));
  std::string start(leadingCharacters(readable, mostBytes));
  std::ranges::replace_if(
      start, [](unsigned char byte) { return byte < ' '; }, ' ');
  return start.size() < readable.size() ? start + "…" : start;
}

std::optional<double> parseNumber(std::string_view text) {
  if (!isUtf8(text)) return std::nullopt;
  std::string plain = withAsciiDigits(trimmed(text));
  if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
  std::replace(plain.begin(), plain.end(), ',', '.');
  double value = 0;
  const char* const end = plain.data() + plain.size();
  const auto [stop, error] = fast_float::from_chars(plain.data(), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

bool groupsThousands(std::string_view text) {
  if (!isUtf8(text)) return false;
  std::string plain = withAsciiDigits(trimmed(text));
  if (plain.starts_with('+') || plain.starts_with('-')) plain.erase(0, 1);
  const std::vector<std::string_view> groups = split(split(plain, '.').front(), ',');
  if (groups.size() < 2 || groups[0].empty() || groups[0].size() > 3 || groups[0].starts_with('0')) return false;
  const auto allDigits = [](std::string_view group) { return group.find_first_not_of("0123456789") == group.npos; };
  const auto isFull = [](std::string_view group) { return group.size() == 3; };
  return std::ranges::all_of(groups, allDigits) && std::all_of(groups.begin() + 1, groups.end(), isFull) &&
         std::ranges::count(plain, ',') == std::ssize(groups) - 1;
}

std::optional<double> parseTypedNumber(std::string_view text) {
  return groupsThousands(text) ? parseNumber(replaced(withAsciiDigits(text), ",", "")) : parseNumber(text);
}

std::string decimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

std::optional<std::string_view> likelyMeant(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t longestSlip = 40;
  if (word.size() > longestSlip) return std::nullopt;
  const std::string lower = lowerCase(word);
  std::optional<std::string_view> best;
  std::size_t fewest = word.size() < 3 ? 1 : word.size() < 5 ? 2 : 3;
  for (const std::string_view candidate : known) {
    if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= fewest) continue;
    const std::size_t edits = editDistance(lower, candidate);
    if (edits < fewest) {
      fewest = edits;
      best = candidate;
    }
  }
  return best;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - i);
    std::uint32_t bits = 0;
    for (std::size_t j = 0; j < 3; ++j) bits = bits << 8U | (j < count ? static_cast<unsigned char>(bytes[i + j]) : 0U);
    for (std::size_t j = 0; j < 4; ++j) text += j <= count ? digits[bits >> (18 - 6 * j) & 63U] : '=';
  }
  return text;
}

std::string lapTime(double seconds) {
  const int hundredths = roundToInt(seconds * 100);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::uint64_t fingerprintOf(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return hash;
}

}  // namespace chicane
