#pragma once

#include "core/io/export/job.h"

namespace chicane {

/// The JSON that the web player reads: each stage as a course file that needs no game, and the pictures.
std::string playerData(ExportJob& job);

}  // namespace chicane
