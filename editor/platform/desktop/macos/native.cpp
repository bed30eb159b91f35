#include "editor/platform/desktop/native.h"

#include <cstdio>

#include <GLFW/glfw3.h>

namespace chicane::platform {

Modifier modifierOf(int key, int /*scancode*/) {
  if (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER) return Modifier::ctrl;
  if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return Modifier::shift;
  return key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT ? Modifier::alt : Modifier::none;
}

/// GLFW has the input method's context, and lets it show its window where it likes.
void placeInputMethod(GLFWwindow* /*window*/, const std::optional<Caret>& /*caret*/) {}

void joinConsole() {}

void showFatalError(const std::string& text) { std::fprintf(stderr, "%s\n", text.c_str()); }

}  // namespace chicane::platform
