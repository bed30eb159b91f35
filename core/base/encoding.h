#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"

namespace chicane {

/// Converts text between encodings by their iconv names. An error names the line. Each system has its own.
Result<std::string> recode(std::string_view text, const std::string& from, const std::string& to);

inline Message unknownEncoding(const std::string& from, const std::string& to) {
  return "there is no conversion from the encoding \"{}\" to \"{}\""_tr(from, to);
}

inline Message unconvertibleLine(std::ptrdiff_t line, const std::string& from, const std::string& to) {
  return "line {} cannot be converted from {} to {}"_tr(line, from, to);
}

}  // namespace chicane
