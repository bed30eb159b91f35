#include "core/base/encoding.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>

#include "core/base/strings.h"
#include "core/base/windows/win32.h"

namespace chicane {
namespace {

constexpr UINT utf16Little = 1200;
constexpr UINT utf16Big = 1201;
/// A byte-order mark tells which. Windows has no number for it.
constexpr UINT utf16Marked = 1;

std::optional<UINT> codePageNamed(const std::string& encoding) {
  std::string name = lowerCase(encoding);
  std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
  static const std::map<std::string, UINT> known = {
      {"utf8", CP_UTF8},     {"utf16", utf16Marked}, {"utf16le", utf16Little},
      {"utf16be", utf16Big}, {"ascii", 20127},       {"usascii", 20127},
      {"latin1", 28591},     {"shiftjis", 932},      {"sjis", 932},
      {"windows31j", 932},   {"eucjp", 20932},       {"iso2022jp", 50220},
      {"gbk", 936},          {"gb2312", 936},        {"big5", 950},
      {"euckr", 949},        {"koi8r", 20866}};
  UINT page = known.contains(name) ? known.at(name) : 0;
  for (const auto& [prefix, first] : {std::pair<std::string_view, UINT>("cp", 0), {"windows", 0}, {"iso8859", 28590}}) {
    UINT number = 0;
    const char* const end = name.data() + name.size();
    if (name.starts_with(prefix) && std::from_chars(name.data() + prefix.size(), end, number).ptr == end && number > 0)
      page = first + number;
  }
  const bool isUtf16 = page == utf16Marked || page == utf16Little || page == utf16Big;
  return isUtf16 || (page > 0 && ::IsValidCodePage(page) != FALSE) ? std::optional(page) : std::nullopt;
}

std::wstring withBytesSwapped(std::wstring letters) {
  for (wchar_t& letter : letters) letter = static_cast<wchar_t>(letter << 8U | letter >> 8U);
  return letters;
}

std::optional<std::wstring> decoded(std::string_view bytes, UINT page) {
  std::wstring letters(bytes.size(), 0);
  if (bytes.empty()) return letters;
  if (page == utf16Marked || page == utf16Little || page == utf16Big) {
    if (bytes.size() % 2 != 0) return std::nullopt;
    letters.resize(bytes.size() / 2);
    std::memcpy(letters.data(), bytes.data(), bytes.size());
    if (page == utf16Big || (page == utf16Marked && letters[0] == 0xFFFE)) letters = withBytesSwapped(letters);
    return page == utf16Marked && letters[0] == 0xFEFF ? letters.substr(1) : letters;
  }
  // The encodings that shift take no flags.
  const DWORD flags = page / 10 == 5022 ? 0 : MB_ERR_INVALID_CHARS;
  const int size = static_cast<int>(bytes.size());
  letters.resize(::MultiByteToWideChar(page, flags, bytes.data(), size, letters.data(), size));
  return letters.empty() ? std::nullopt : std::optional(letters);
}

std::optional<std::string> encoded(const std::wstring& letters, UINT page) {
  if (page == utf16Marked) return encoded(L'\uFEFF' + letters, utf16Little);
  if (page == utf16Big) return encoded(withBytesSwapped(letters), utf16Little);
  if (page == utf16Little) return std::string(reinterpret_cast<const char*>(letters.data()), 2 * letters.size());
  const int size = static_cast<int>(letters.size());
  std::string bytes(::WideCharToMultiByte(page, 0, letters.data(), size, nullptr, 0, nullptr, nullptr), 0);
  ::WideCharToMultiByte(page, 0, letters.data(), size, bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr);
  // Windows puts a look-alike for a letter that the encoding lacks, without a word.
  return decoded(bytes, page) == letters ? std::optional(bytes) : std::nullopt;
}

}  // namespace

Result<std::string> recode(std::string_view text, const std::string& from, const std::string& to) {
  const std::optional<UINT> fromPage = codePageNamed(from);
  const std::optional<UINT> toPage = codePageNamed(to);
  if (!fromPage || !toPage) return failure(unknownEncoding(from, to));
  const auto convert = [&](std::string_view bytes) {
    const std::optional<std::wstring> letters = decoded(bytes, *fromPage);
    return letters ? encoded(*letters, *toPage) : std::nullopt;
  };
  if (std::optional<std::string> whole = convert(text)) return std::move(*whole);
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto wrong = std::ranges::find_if_not(lines, [&](std::string_view line) { return convert(line).has_value(); });
  return failure(unconvertibleLine(1 + (wrong - lines.begin()), from, to));
}

}  // namespace chicane
