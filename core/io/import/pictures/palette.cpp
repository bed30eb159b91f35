#include "core/io/import/pictures/palette.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "core/assets/image.h"
#include "core/base/strings.h"

namespace chicane {
namespace {

std::optional<int> wholeNumberIn(std::string_view word, int base) {
  long long value = 0;
  const char* const end = word.data() + word.size();
  if (word.empty() || std::from_chars(word.data(), end, value, base).ptr != end || value < 0) return std::nullopt;
  return static_cast<int>(value & 0xFFFFFF);
}

/// Titles, counts and comments give none.
std::optional<Colour> colourOnLine(std::string_view line) {
  std::string spaced(trimmed(line));
  std::ranges::replace_if(
      spaced, [](char letter) { return letter == '\t' || letter == ',' || letter == ';'; }, ' ');
  if (trimmed(line).starts_with(';')) return std::nullopt;
  std::vector<std::string_view> words = split(spaced, ' ');
  std::erase(words, "");
  if (words.size() == 1) {
    const std::string_view digits = words[0].substr(words[0].starts_with('#') ? 1 : 0);
    const std::optional<int> hex = wholeNumberIn(digits, 16);
    return hex && (digits.size() == 6 || digits.size() == 8) ? std::optional(rgb(*hex)) : std::nullopt;
  }
  std::array<int, 3> channels{};
  for (std::size_t i = 0; i < channels.size(); ++i) {
    channels[i] = i < words.size() ? wholeNumberIn(words[i], 10).value_or(256) : 256;
    if (channels[i] > 255) return std::nullopt;
  }
  return rgb(channels[0], channels[1], channels[2]);
}

}  // namespace

Result<std::vector<Colour>> readPalette(std::string_view bytes) {
  std::vector<Colour> colours;
  const auto add = [&](Colour colour) {
    if (colours.size() <= mostPaletteColours && std::ranges::count(colours, colour) == 0) colours.push_back(colour);
  };
  if (bytes.starts_with("\x89PNG")) {
    const Result<Image> picture = decodeImage(bytes);
    if (!picture) return failure(picture.error());
    for (const Colour pixel : picture->pixels) {
      if (pixel.a > 0) add(rgb(pixel.r, pixel.g, pixel.b));
    }
  } else {
    for (const std::string_view line : split(withoutByteOrderMark(bytes), '\n')) {
      if (const std::optional<Colour> colour = colourOnLine(line)) add(*colour);
    }
  }
  if (colours.empty()) return failure("There are no colours in it. Choose a .gpl, .pal, .hex or .png palette."_tr);
  if (colours.size() > mostPaletteColours) return failure("It has more than {} colours."_tr(mostPaletteColours));
  return colours;
}

}  // namespace chicane
