#pragma once

#include "core/base/result.h"
#include "core/course/game_numbers.h"
#include "core/io/json.h"

namespace chicane {

// A file's profile may name a preset, and give only the numbers that differ.

/// What to read the file's profile over.
Profile presetNamedIn(const Json& file);
/// Says so if the profile that was read names no preset, and needs one.
Notes noteUnknownPreset(const Json& file, const Profile& read);

}  // namespace chicane
