#pragma once

#include <memory>

#include "core/assets/image.h"
#include "core/base/path.h"

namespace chicane {

/// The picture in a file. All threads get the same pixels for as long as one holds them and the file does not change,
/// because a picture can take a quarter of a gigabyte.
Result<std::shared_ptr<const Image>> sharedImageOf(const Path& file);

}  // namespace chicane
