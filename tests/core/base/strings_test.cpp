#include "core/base/strings.h"

#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("numbers are read as people type them", "[base]") {
  CHECK(parseNumber("1,5") == 1.5);
  CHECK(parseNumber("-7.6e-06") == -7.6e-06);
  CHECK(parseNumber("1,5E+3") == 1500);
  CHECK(parseNumber(" +.5\t") == 0.5);
  CHECK(parseNumber("−2") == -2);
  CHECK(parseNumber("\u3000－１２．５\u00A0") == -12.5);
}

TEST_CASE("what is not one finite number is not read as one", "[base]") {
  for (const char* const text :
       {"", " ", "abc", "1.5m", "1 2", "1,234.5", "+-1", "--1", "nan", "inf", "1e999", "0x10"}) {
    CAPTURE(text);
    CHECK_FALSE(parseNumber(text));
  }
}

TEST_CASE("a typed comma separates thousands where it can, and else decimals", "[base]") {
  CHECK(parseTypedNumber("1,000") == 1000);
  CHECK(parseTypedNumber(" -12,345,678.5") == -12345678.5);
  CHECK(parseTypedNumber("１，０００") == 1000);
  CHECK(parseTypedNumber("1,5") == 1.5);
  CHECK(parseTypedNumber("0,125") == 0.125);
  CHECK(parseTypedNumber(",125") == 0.125);
  CHECK(parseTypedNumber("1,2500") == 1.25);
  CHECK(parseTypedNumber("1234,500") == 1234.5);
  for (const char* const text : {"", ",", "1,00,000", "1.000,5", "1,000.5,0", "1,000.x", "1,000\xE9"})
    CHECK_FALSE(parseTypedNumber(text));
}

TEST_CASE("decimals are short, and read back within their rounding", "[base]") {
  CHECK(decimal(100) == "100");
  CHECK(decimal(100, 0) == "100");
  CHECK(decimal(0.25) == "0.25");
  CHECK(decimal(-1e-9) == "0");
  CHECK(decimal(-7.6e-06) == "-0.000008");
  Dice dice(1);
  for (int i = 0; i < 200; ++i) {
    const double value = dice.between(-1, 1) * std::pow(10, dice.whole(-7, 7));
    CHECK(parseNumber(decimal(value)).value() == near(value, 5.1e-7));
  }
}

TEST_CASE("slips are told from other words", "[base]") {
  const std::string_view known[] = {"radius", "tag", "x", "colour"};
  CHECK(likelyMeant("raduis", known) == "radius");
  CHECK(likelyMeant("tga", known) == "tag");
  CHECK(likelyMeant("X", known) == "x");
  CHECK(likelyMeant("color", known) == "colour");
  CHECK_FALSE(likelyMeant("w", known));
  CHECK_FALSE(likelyMeant("music", known));
}

TEST_CASE("an excerpt is one line, and ends between characters", "[base]") {
  CHECK(excerpt("two\nlines") == "two lines");
  CHECK(excerpt("峠峠峠峠峠峠峠峠峠峠峠峠峠峠峠") == "峠峠峠峠峠峠峠峠峠峠峠峠峠…");
}

TEST_CASE("UTF-8 is told from other bytes as RFC 3629 defines it", "[base]") {
  for (const char* const text : {"", "road", "峠", "\xF4\x8F\xBF\xBF"}) CHECK(isUtf8(text));
  // Latin-1, Shift JIS, half a character, a needlessly long "/", a surrogate, and one past the last code point.
  for (const char* const text : {"caf\xE9", "\x93\xBB", "\xE5\xB3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    CHECK_FALSE(isUtf8(text));
    CHECK(isUtf8(excerpt(text)));
    CHECK_FALSE(parseNumber(std::string("1") + text));
  }
  CHECK(excerpt("caf\xE9 noir") == "caf\uFFFD noir");
}

TEST_CASE("text is cut between characters", "[base]") {
  CHECK(leadingCharacters("a峠b", 3) == "a");
  CHECK(leadingCharacters("a峠b", 4) == "a峠");
  CHECK(leadingCharacters("a峠b", 9) == "a峠b");
  CHECK(withoutByteOrderMark("\uFEFF\uFEFF峠\uFEFF") == "峠\uFEFF");
}

TEST_CASE("a replacement is not searched again", "[base]") { CHECK(replaced("a\"b\"", "\"", "\"\"") == "a\"\"b\"\""); }

TEST_CASE("fingerprints match FNV-1a's published values", "[base]") {
  CHECK(fingerprintOf("") == 0xCBF29CE484222325U);
  CHECK(fingerprintOf("foobar") == 0x85944171F73967E8U);
}

}  // namespace chicane::test
