#include "core/io/export/pico8/cartridge_text.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>
#include <vector>

#include <utf8.h>

namespace chicane {
namespace {

constexpr std::u32string_view p8Marks = U"▮■□⁙⁘‖◀▶「」¥•、。゛゜";
constexpr int firstP8Mark = 16;
/// They follow ASCII's last letter.
constexpr std::u32string_view p8Letters =
    U"○█▒🐱⬇░✽●♥☉웃⌂⬅😐♪🅾◆…➡★⧗⬆ˇ∧❎▤▥"
    U"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょ"
    U"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンッャュョ◜◝";
constexpr int firstP8Letter = 127;

/// As the cartridge's letters spell it. In Unicode, a voiced kana comes just after its plain one.
std::u32string spelled(char32_t letter) {
  constexpr std::u32string_view voiced =
      U"がぎぐげござじずぜぞだぢづでどばびぶべぼガギグゲゴザジズゼゾダヂヅデドバビブベボ";
  constexpr std::u32string_view halfVoiced = U"ぱぴぷぺぽパピプペポ";
  if (voiced.find(letter) != std::u32string_view::npos) return {letter - 1, U'゛'};
  if (halfVoiced.find(letter) != std::u32string_view::npos) return {letter - 2, U'゜'};
  if (letter == U'ー') return U"-";
  if (letter == U'\u3000') return U" ";
  // It only asks for an emoji's look.
  if (letter == U'\uFE0F') return {};
  return {letter};
}

struct Repeat {
  int length = 0;
  int distance = 0;

  int bits() const {
    constexpr int shortest = 3;
    const int forDistance = distance <= 32 ? 7 : distance <= 1024 ? 12 : 16;
    return 1 + forDistance + 3 * ((length - shortest) / 7 + 1);
  }
};

/// Finds the earlier text that saves the most.
class RepeatFinder {
 public:
  explicit RepeatFinder(std::string_view code) : code_(code) {}

  /// `at` never goes back.
  Repeat find(int at) {
    constexpr int farthest = 32767;
    constexpr std::size_t mostTried = 512;
    for (; known_ < at; ++known_) starts_[code_.substr(known_, 3)].push_back(known_);
    const std::vector<int>& starts = starts_[code_.substr(at, 3)];
    Repeat best;
    for (std::size_t back = 1; back <= std::min(mostTried, starts.size()); ++back) {
      const int start = starts[starts.size() - back];
      if (at - start > farthest) break;
      const auto end = std::mismatch(code_.begin() + at, code_.end(), code_.begin() + start).first;
      const Repeat repeat{static_cast<int>(end - code_.begin()) - at, at - start};
      if (saving(repeat) > saving(best)) best = repeat;
    }
    return best;
  }

  static int saving(const Repeat& repeat) { return repeat.length == 0 ? 0 : 6 * repeat.length - repeat.bits(); }

 private:
  std::string_view code_;
  std::unordered_map<std::string_view, std::vector<int>> starts_;
  int known_ = 0;
};

/// A letter costs less the more recently it was used.
int bitsOfLetter(char letter, std::array<unsigned char, 256>& recent) {
  const auto found = std::ranges::find(recent, static_cast<unsigned char>(letter));
  int bits = 6;
  for (int rank = found - recent.begin(), group = 16; rank >= group; rank -= group, group *= 2) bits += 2;
  std::rotate(recent.begin(), found, found + 1);
  return bits;
}

}  // namespace

std::string inP8scii(std::string_view utf8, std::set<std::string>& lacking) {
  std::string bytes;
  for (const char32_t given : utf8::utf8to32(utf8)) {
    for (const char32_t letter : spelled(given)) {
      if (letter < firstP8Letter) {
        bytes += static_cast<char>(letter);
      } else if (const std::size_t mark = p8Marks.find(letter); mark != std::u32string_view::npos) {
        bytes += static_cast<char>(firstP8Mark + mark);
      } else if (const std::size_t index = p8Letters.find(letter); index != std::u32string_view::npos) {
        bytes += static_cast<char>(firstP8Letter + index);
      } else {
        bytes += '?';
        lacking.insert(utf8::utf32to8(std::u32string{letter}));
      }
    }
  }
  return bytes;
}

int compressedSizeOf(std::string_view code) {
  constexpr int headerBytes = 8;
  std::array<unsigned char, 256> recent{};
  std::iota(recent.begin(), recent.end(), 0);
  RepeatFinder repeats(code);
  int bits = 0;
  for (int at = 0; at < std::ssize(code);) {
    const Repeat repeat = repeats.find(at);
    const bool nextIsBetter =
        repeat.length > 0 && RepeatFinder::saving(repeats.find(at + 1)) > RepeatFinder::saving(repeat);
    if (repeat.length == 0 || nextIsBetter) {
      bits += bitsOfLetter(code[at++], recent);
    } else {
      bits += repeat.bits();
      at += repeat.length;
    }
  }
  return headerBytes + (bits + 7) / 8;
}

}  // namespace chicane
