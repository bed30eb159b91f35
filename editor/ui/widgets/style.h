#pragma once

#include <imgui.h>

#include "core/base/colour.h"

namespace chicane::ui {

/// A quiet dark theme with one accent.
namespace ink {
inline constexpr Colour gap = rgb(0x0E1014);
inline constexpr Colour canvas = rgb(0x15181E);
inline constexpr Colour panel = rgb(0x1D2027);
inline constexpr Colour raised = rgb(0x262A33);
inline constexpr Colour field = rgb(0x2D323D);
inline constexpr Colour hovered = rgb(0x3A4150);
inline constexpr Colour rule = rgb(0x323743);
inline constexpr Colour text = rgb(0xE4E7EC);
inline constexpr Colour dim = rgb(0x9AA2B1);
inline constexpr Colour faint = rgb(0x626A7A);
inline constexpr Colour accent = rgb(0x4C9EFF);
inline constexpr Colour accentFill = rgb(0x2769BD);
inline constexpr Colour error = rgb(0xFF6B63);
inline constexpr Colour warning = rgb(0xFFC43C);
inline constexpr Colour good = rgb(0x58D68D);
inline constexpr Colour trail = rgb(0x6FE3E1);
inline constexpr Colour tester = rgb(0xE08CFF);
inline constexpr Colour white = rgb(0xFFFFFF);
}  // namespace ink

constexpr Colour withOpacity(Colour colour, double opacity) {
  return rgb(colour.r, colour.g, colour.b, static_cast<int>(colour.a * opacity));
}
constexpr ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

void applyStyle(double scale);

}  // namespace chicane::ui
