#pragma once

#include <span>
#include <string_view>

#include "core/course/scene.h"

// A quad's settings as the columns of a WOLF RPG Editor table, in both directions.

namespace chicane {

/// The first five are what a game needs, and tell an import that a table has such columns.
inline constexpr std::string_view quadSettingColumns[] = {"floor",     "solid",  "opacity", "blink", "sway",
                                                          "one_sided", "repeat", "colour",  "part"};
inline constexpr std::size_t mainQuadSettings = 5;

/// One for each column, in whole numbers or text.
Properties quadSettingsOf(const Quad& quad, double unitsPerMetre);
/// False if the value does not suit that column.
bool setQuadSetting(Quad& quad, const Property& setting, double unitsPerMetre);

}  // namespace chicane
