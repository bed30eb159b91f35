#pragma once

#include <string_view>
#include <vector>

#include "core/base/colour.h"
#include "core/base/result.h"

namespace chicane {

inline constexpr std::size_t mostPaletteColours = 256;

/// From a GIMP or JASC palette, a list of hexadecimal colours as Lospec and Paint.NET write it, or a PNG.
Result<std::vector<Colour>> readPalette(std::string_view bytes);

}  // namespace chicane
