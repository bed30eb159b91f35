#pragma once

#include <functional>
#include <string>

namespace chicane::ui {

/// Puts line breaks into a text so that no line is wider than `width`, as far as that can be done. Lines break at
/// spaces and between Japanese letters, but never before a closing mark or within a number. Dear ImGui's own wrapping
/// does both.
std::string withLineBreaks(std::string_view text, double width, const std::function<double(std::string_view)>& measure);

}  // namespace chicane::ui
