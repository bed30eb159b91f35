#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chicane {

/// In ASCII, whatever the locale.
bool isAlphanumeric(char letter);
bool isUtf8(std::string_view text);
/// The text must be UTF-8.
std::u32string lettersOf(std::string_view text);
std::string utf8Of(std::u32string_view letters);
std::string_view withoutByteOrderMark(std::string_view text);
/// As many whole UTF-8 characters as fit in `mostBytes`.
std::string_view leadingCharacters(std::string_view text, std::size_t mostBytes);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replaced(std::string_view text, std::string_view part, std::string_view with);

/// Bytes that are not UTF-8 become U+FFFD.
std::string validUtf8(std::string_view text);
/// The start of a user's text, short enough for a message. Bytes that are not UTF-8 become U+FFFD.
std::string excerpt(std::string_view text);

/// A finite number, whatever the locale. Takes a sign, an exponent, a decimal comma and full-width digits.
std::optional<double> parseNumber(std::string_view text);
/// Whether the text is a number whose commas stand where thousands would, as in "1,000" or "12,500.5".
bool groupsThousands(std::string_view text);
/// As `parseNumber`, but commas that group thousands are taken to do so.
std::optional<double> parseTypedNumber(std::string_view text);

/// Rounded, without trailing zeros, an exponent or "-0".
std::string decimal(double value, int decimals = 6);

/// As "1:05.20".
std::string lapTime(double seconds);
std::string base64(std::string_view bytes);
/// FNV-1a: the same on every system and in every release, so it can name files.
std::uint64_t fingerprintOf(std::string_view bytes);

/// The known word that `word` is probably a slip for.
std::optional<std::string_view> likelyMeant(std::string_view word, std::span<const std::string_view> known);

}  // namespace chicane
