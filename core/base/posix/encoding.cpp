#include "core/base/encoding.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

namespace chicane {

Result<std::string> recode(std::string_view text, const std::string& from, const std::string& to) {
  iconv_t converter = ::iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return failure(unknownEncoding(from, to));
  }
  std::string output;
  output.reserve(text.size());
  // iconv only reads through this pointer.
  char* in = const_cast<char*>(text.data());
  std::size_t inLeft = text.size();
  const auto convert = [&](char** source) {
    std::array<char, 16384> buffer{};
    char* out = buffer.data();
    std::size_t outLeft = buffer.size();
    const bool fine =
        ::iconv(converter, source, &inLeft, &out, &outLeft) != static_cast<std::size_t>(-1) || errno == E2BIG;
    output.append(buffer.data(), out);
    return fine;
  };
  while (inLeft > 0 && convert(&in)) {
  }
  // With no source, it ends the shift state of an encoding such as ISO-2022-JP.
  const bool converted = inLeft == 0 && convert(nullptr);
  ::iconv_close(converter);
  if (!converted) {
    const auto line = 1 + std::count(text.begin(), text.end() - inLeft, '\n');
    return failure(unconvertibleLine(line, from, to));
  }
  return output;
}

}  // namespace chicane
