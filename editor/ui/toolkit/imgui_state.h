#pragma once

#include <optional>

#include "editor/ui/toolkit/imgui_compat.h"

// What Dear ImGui tells or allows only through imgui_internal.h, which no file outside this folder includes.

namespace chicane::ui {

/// The widget that is being typed into or dragged, or 0.
ImGuiID activeItem();
void clearActiveItem();
ImGuiID lastItemId();

/// The top of the text caret, while a field is being typed into.
std::optional<Vec2> caretPlace();
bool dialogIsOpen();
void closeAllPopups();
/// Closes menus and drop-down lists, and leaves a dialog beneath them open. False if there were none.
bool closeMenus();
/// What is behind a dialog would otherwise darken over several frames.
void skipDialogFade();

/// The current window, without its scroll bars.
Box windowInterior();
/// A new popup is laid out once before it shows.
bool windowIsHidden();
/// The current window is a menu or a list that takes the size of its contents.
bool windowIsMenu();

}  // namespace chicane::ui
