#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "core/base/strings.h"
#include "core/course/parts.h"

// Keeps the designer's text as text in each language that it is written into.

namespace chicane {

/// Letters, digits and `_`, with no digit first.
bool isIdentifier(std::string_view text);
/// A name in code for a file's. Letters beyond ASCII become hexadecimal digits, so that such names stay apart.
std::string identifierOf(std::string_view stem);

/// Gives each of the designer's names one of lower-case letters, digits and `_`, and never the same one to two.
class NamesInCode {
 public:
  const std::string& of(std::string_view name);

 private:
  std::map<std::string, std::string, std::less<>> names_;
  std::set<std::string> taken_;
};

/// A literal with its quotes, in ASCII, that holds the text's UTF-8 bytes.
std::string cString(std::string_view text);
/// A literal with its quotes, in ASCII, for every Lua from 5.1 on and for PICO-8.
std::string luaString(std::string_view text);
/// `name` or `["any text"]`.
std::string luaKey(std::string_view text);

/// In quotes. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvText(std::string_view text);

/// A number, `true` or `false`, or text as `quote` writes it.
std::string propertyText(const Property::Value& value, std::string (*quote)(std::string_view));

/// Null if there is none of that name.
const Property* findProperty(const Properties& properties, std::string_view name);

}  // namespace chicane
