#pragma once

#include "core/base/path.h"
#include "core/base/result.h"
#include "core/drive/run.h"

namespace chicane {

inline constexpr std::string_view runFormat = "chicane-run";
inline constexpr std::string_view runEnding = ".run.json";

std::string runText(const Run& run);
Result<Run> parseRun(std::string_view text);

}  // namespace chicane
