#include "core/base/encoding.h"

#include "core/base/process.h"
#include "core/base/web/page.h"

namespace chicane {

Result<std::string> recode(std::string_view text, const std::string& from, const std::string& to) {
  const Strings answer = unpacked(web::askPage("recode", packed({std::string(text), from, to})));
  if (answer.at(0) == "unknown") return failure(unknownEncoding(from, to));
  if (answer.at(0) == "line") return failure(unconvertibleLine(std::stoi(answer.at(1)), from, to));
  return answer.at(1);
}

}  // namespace chicane
