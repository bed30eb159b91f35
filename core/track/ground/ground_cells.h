#pragma once

#include "core/track/finish.h"

namespace chicane {

// What a cell of the ground's paint holds. It names no colour, so that the same cells serve every theme.

/// Each paint comes in this many shades, which give the ground its grain. Its cells are `Paint` × this + the shade.
inline constexpr int grainShades = 4;
/// From here on, cells hold the tones of land and the shades of surfaces, and get no grain.
inline constexpr int firstPatternedCell = paintCount * grainShades;

/// For the finish, in each `Shade` of its pattern.
std::array<std::uint8_t, shadeCount> cellsOf(const Finish& finish);
/// The same land in shadow. Other cells stay as they are.
std::uint8_t inShadow(std::uint8_t cell);

/// The surface whose own colour or image the cell shows.
std::optional<SurfaceId> surfaceOfCell(std::uint8_t cell);
/// The theme's paint that it shows, in some shade or tone, if it shows no such surface.
Paint paintOfCell(std::uint8_t cell);

/// Each cell's colour, where one theme has faded into another by `share`.
std::array<Colour, 256> cellColours(const Theme& from, const Theme& to, double share, const Surfaces& surfaces);

}  // namespace chicane
