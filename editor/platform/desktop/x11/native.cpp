#include "editor/platform/desktop/native.h"

#define GLFW_EXPOSE_NATIVE_X11
#include <cstdio>

#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <X11/XKBlib.h>
#include <dlfcn.h>

/// Takes the place of Xlib's function, by which GLFW offers each event to the input method. GLFW reports a press even
/// if the input method keeps it, so here such a press stops being one. A key that the input method has no use for
/// comes back as a new event. GLFW 3.4 looks Xlib's own function up by name, and so never calls this.
extern "C" Bool XFilterEvent(XEvent* event, Window window) {
  static const auto xlibFilter = reinterpret_cast<decltype(&XFilterEvent)>(dlsym(RTLD_NEXT, "XFilterEvent"));
  const Bool kept = xlibFilter(event, window);
  constexpr int noEvent = 0;
  if (kept == True && event->type == KeyPress) event->type = noEvent;
  return kept;
}

namespace chicane::platform {

Modifier modifierOf(int /*key*/, int scancode) {
  Display* const display = glfwGetX11Display();
  if (display == nullptr) return Modifier::none;
  const KeySym symbol = XkbKeycodeToKeysym(display, static_cast<KeyCode>(scancode), 0, 0);
  const unsigned mask = symbol == NoSymbol ? 0 : XkbKeysymToModifiers(display, symbol);
  if ((mask & ControlMask) != 0) return Modifier::ctrl;
  if ((mask & ShiftMask) != 0) return Modifier::shift;
  return (mask & Mod1Mask) != 0 ? Modifier::alt : Modifier::none;
}

/// GLFW has the input method's context, and lets it show its window where it likes.
void placeInputMethod(GLFWwindow* /*window*/, const std::optional<Caret>& /*caret*/) {}

void joinConsole() {}

void showFatalError(const std::string& text) { std::fprintf(stderr, "%s\n", text.c_str()); }

}  // namespace chicane::platform
