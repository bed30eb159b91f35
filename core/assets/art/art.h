#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/assets/sprite.h"
#include "core/base/message.h"
#include "core/course/object_kinds.h"

// Chicane's own pictures. Code draws them when they are first needed, the same on every run.

namespace chicane::art {

struct Named {
  std::string_view name;
  Text label;
};

using chicane::carKinds;
inline constexpr Colour carColours[] = {rgb(0xE02828), rgb(0x2C6CE8), rgb(0xF4C820), rgb(0x28B060),
                                        rgb(0xF08018), rgb(0xA048D8), rgb(0xE8E8EC), rgb(0x20C0D0)};

/// Square pictures for quads, 64 pixels a side, that repeat without a seam.
inline constexpr Named textures[] = {
    {"brick", "Brick"_tr},     {"plaster", "Plaster"_tr}, {"timber", "Timber frame"_tr},
    {"windows", "Windows"_tr}, {"stone", "Stone"_tr},     {"planks", "Planks"_tr},
    {"roof", "Roof tiles"_tr}, {"slate", "Slate"_tr},     {"cobbles", "Cobbles"_tr},
    {"paving", "Paving"_tr},   {"grass", "Grass"_tr},     {"water", "Water"_tr},
    {"fence", "Fence"_tr},     {"banner", "Banner"_tr},   {"door", "Door"_tr}};

/// `classic`, `coast`, `desert` and `city`, with their backdrop layers.
const std::vector<Theme>& themes();

/// A texture, or a backdrop layer that one of the themes names.
std::optional<Image> image(std::string_view name);

/// A scenery kind, a car kind, or "gantry", which spans a road 12 m wide with 2 m shoulders.
/// Cars have 8 directions and the ranges "straight", "left" and "right"; the walker has 8, "stand" and "walk".
std::optional<Sprite> sprite(std::string_view kind, ArtSet set);

}  // namespace chicane::art
