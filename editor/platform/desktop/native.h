#pragma once

#include <optional>
#include <string>

// What GLFW does not do. Each system has its own native.cpp, and only that sees the system's headers, whose names clash
// with the editor's.

struct GLFWwindow;

namespace chicane::platform {

enum class Modifier : unsigned char { none, ctrl, shift, alt };

/// What the user's keyboard map makes of this key, wherever it lies: Caps Lock may be Ctrl.
Modifier modifierOf(int key, int scancode);

/// In the window's pixels.
struct Caret {
  double x = 0;
  double y = 0;
  double height = 0;
  bool operator==(const Caret&) const = default;
};

/// Puts the input method's window at the caret. Without one, keys go past the input method.
void placeInputMethod(GLFWwindow* window, const std::optional<Caret>& caret);

/// Lets a program without a console of its own print to the one that started it.
void joinConsole();
/// Says why the editor cannot go on, where its user will see it.
void showFatalError(const std::string& text);

}  // namespace chicane::platform
