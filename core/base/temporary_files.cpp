#include "core/base/temporary_files.h"

#include <atomic>
#include <charconv>

#include <fmt/format.h>

namespace chicane {
namespace {

constexpr std::string_view temporaryPrefix = ".chicane-";
constexpr std::string_view temporaryEnding = ".tmp";

}  // namespace

Path temporaryIn(const Path& folder, unsigned process) {
  static std::atomic<int> serial;
  return folder / fmt::format("{}{}-{}{}", temporaryPrefix, process, serial++, temporaryEnding);
}

std::optional<unsigned> writerOfTemporary(const Path& path) {
  const std::string name = path.name();
  if (!name.starts_with(temporaryPrefix) || !name.ends_with(temporaryEnding)) return std::nullopt;
  int writer = 0;
  const char* const afterNumber = std::from_chars(&name[temporaryPrefix.size()], &name.back(), writer).ptr;
  if (writer <= 0 || *afterNumber != '-') return std::nullopt;
  return writer;
}

}  // namespace chicane
