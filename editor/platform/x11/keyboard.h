#pragma once

// What GLFW does not tell about the keyboard. Xlib's names clash with the editor's, so only keyboard.cpp sees them.

namespace chicane::platform {

enum class Modifier : unsigned char { none, ctrl, shift, alt };

/// What the user's keyboard map makes of this key, wherever it lies: Caps Lock may be Ctrl.
Modifier modifierOf(int scancode);

}  // namespace chicane::platform
