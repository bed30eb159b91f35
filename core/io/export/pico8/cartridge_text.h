#pragma once

#include <set>
#include <string>
#include <string_view>

namespace chicane {

/// In P8SCII, the cartridge's own character set. A letter that it lacks becomes "?", and is added to `lacking`.
std::string inP8scii(std::string_view utf8, std::set<std::string>& lacking);

/// About how many bytes the code takes in a PNG cartridge, which compresses it.
int compressedSizeOf(std::string_view code);

}  // namespace chicane
