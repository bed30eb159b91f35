#include "core/io/export/quoting.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/io/json.h"

namespace chicane {
namespace {

/// Bytes that are not printable ASCII, and those in `unsafe`, are written as numbers by `pattern`.
std::string escapedLiteral(std::string_view text, std::string_view unsafe, fmt::format_string<unsigned> pattern) {
  std::string literal = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = byte >= ' ' && byte <= '~' && unsafe.find(letter) == std::string_view::npos;
    literal += plain ? std::string(1, letter) : fmt::format(pattern, unsigned{byte});
  }
  return literal + '"';
}

}  // namespace

bool isIdentifier(std::string_view text) {
  return !text.empty() && text.front() > '9' &&
         std::ranges::all_of(text, [](char letter) { return isAlphanumeric(letter) || letter == '_'; });
}

std::string identifierOf(std::string_view stem) {
  std::string name;
  for (const char letter : stem) {
    const auto byte = static_cast<unsigned char>(letter);
    name += byte >= 0x80 ? fmt::format("{:02x}", byte) : std::string(1, isAlphanumeric(letter) ? letter : '_');
  }
  return isIdentifier(name) && !name.starts_with('_') ? name : "course" + name;
}

const std::string& NamesInCode::of(std::string_view name) {
  if (const auto known = names_.find(name); known != names_.end()) return known->second;
  std::string plain = lowerCase(name);
  std::ranges::replace_if(plain, std::not_fn(isAlphanumeric), '_');
  if (plain.find_first_not_of('_') == std::string::npos) plain = "object";
  std::string unique = plain;
  for (int number = 2; !taken_.insert(unique).second; ++number) unique = fmt::format("{}_{}", plain, number);
  return names_[std::string(name)] = unique;
}

// A question mark could begin a trigraph.
std::string cString(std::string_view text) { return escapedLiteral(text, "\"\\?", "\\{:03o}"); }

std::string luaString(std::string_view text) { return escapedLiteral(text, "\"\\", "\\{:03}"); }

std::string luaKey(std::string_view text) {
  constexpr std::string_view reserved[] = {"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
                                           "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
                                           "repeat",   "return", "then", "true", "until",  "while"};
  if (isIdentifier(text) && std::ranges::count(reserved, text) == 0) return std::string(text);
  return fmt::format("[{}]", luaString(text));
}

std::string csvText(std::string_view text) {
  const bool formula = trimmed(text).find_first_of("=+-@") == 0;
  return fmt::format("\"{}{}\"", formula ? "'" : "", replaced(text, "\"", "\"\""));
}

std::string propertyText(const Property::Value& value, std::string (*quote)(std::string_view)) {
  return std::visit(Overloaded{[](double number) { return jsonNumber(number); },
                               [](bool flag) { return std::string(flag ? "true" : "false"); },
                               [&](const std::string& text) { return quote(text); }},
                    value);
}

const Property* findProperty(const Properties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found == properties.end() ? nullptr : &*found;
}

}  // namespace chicane
