#pragma once

#include "editor/ui/input.h"

namespace chicane::platform {

/// From the arguments of GLFW's key callback.
ui::KeyEvent keyEventOf(int key, int scancode, int action, int mods);

}  // namespace chicane::platform
