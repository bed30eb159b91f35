#include "core/base/strings.h"
#include "editor/ui/toolkit/wide_letters.h"
#include "editor/ui/widgets/line_breaks.h"
#include "tests/support/catch.h"

namespace chicane::ui {
namespace {

std::string brokenAt(std::string_view text, int letters) {
  return withLineBreaks(text, letters, [](std::string_view) { return 1.0; });
}

TEST_CASE("English lines break at spaces, and a long word where it must", "[ui]") {
  CHECK(brokenAt("moves 2.50 m at most", 8) == "moves\n2.50 m\nat most");
  CHECK(brokenAt("abcdefgh", 3) == "abc\ndef\ngh");
  CHECK(brokenAt("one\n\ntwo", 8) == "one\n\ntwo");
  CHECK(brokenAt("ab", 0) == "a\nb");
}

TEST_CASE("Japanese lines break between letters, but not in a number or before a full stop", "[ui]") {
  CHECK(brokenAt("道路は2.50mです", 6) == "道路は\n2.50mで\nす");
  CHECK(brokenAt("保存した。次", 4) == "保存し\nた。次");
}

TEST_CASE("Letters past 16 bits come back from a text field unchanged", "[ui]") {
  WideLetters wideLetters;
  const std::string name = "峠\U00020BB7\U0001F600\uE000 x";
  const std::string narrow = wideLetters.narrowed(name);
  CHECK(narrow.find('\xF0') == std::string::npos);
  CHECK(wideLetters.restored(narrow) == name);
  CHECK(wideLetters.restored(utf8Of(std::u32string(1, wideLetters.substituteFor(U'\U0001F697')))) == "\U0001F697");
}

}  // namespace
}  // namespace chicane::ui
