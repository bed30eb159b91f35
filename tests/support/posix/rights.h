#pragma once

#include <filesystem>

#include <unistd.h>

#include "core/base/path.h"

namespace chicane::test {

inline void makeLink(const Path& target, const Path& link) {
  std::filesystem::create_symlink(target.string(), link.string());
}

inline void setMode(const Path& path, unsigned mode) {
  std::filesystem::permissions(path.string(), static_cast<std::filesystem::perms>(mode));
}

inline unsigned modeOf(const Path& path) {
  return static_cast<unsigned>(std::filesystem::status(path.string()).permissions());
}

/// Root may write anywhere, so a child that tests permissions becomes nobody first.
inline void dropRootRights() {
  constexpr uid_t nobody = 65534;
  if (::geteuid() == 0 && ::setuid(nobody) != 0) std::abort();
}

}  // namespace chicane::test
