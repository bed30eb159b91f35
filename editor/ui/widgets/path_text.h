#pragma once

#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/base/system.h"

// Paths as people write them, with "~" for the home folder.

namespace chicane::ui {

inline Path shortPath(const Path& path) {
  if (isWindows || !path.liesWithin(homeFolder())) return path;
  const Path below = path.relativeTo(homeFolder());
  return Path("~") / (below == "." ? Path() : below);
}

inline Path typedPath(std::string_view text, const Path& folder) {
  const std::string_view name = trimmed(text);
  return (name.starts_with("~/") ? homeFolder() / name.substr(2) : folder / name).normal();
}

}  // namespace chicane::ui
