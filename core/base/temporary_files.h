#pragma once

#include <optional>

#include "core/base/path.h"

// `writeFile` fills a temporary file, and then gives that the real name.

namespace chicane {

/// A name in the folder that no other writer uses.
Path temporaryIn(const Path& folder, unsigned process);
/// The process that made a temporary file. Nothing for any other file.
std::optional<unsigned> writerOfTemporary(const Path& path);

}  // namespace chicane
