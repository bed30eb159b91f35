#include "editor/platform/desktop/keys.h"

#include <cctype>
#include <map>

#include <GLFW/glfw3.h>

#include "editor/platform/desktop/native.h"

namespace chicane::platform {
namespace {

#ifdef __APPLE__
constexpr int commandBit = GLFW_MOD_SUPER;
#else
constexpr int commandBit = GLFW_MOD_CONTROL;
#endif

std::string nameOfKey(int key, int scancode) {
  switch (modifierOf(key, scancode)) {
    case Modifier::ctrl: return "Ctrl";
    case Modifier::shift: return "Shift";
    case Modifier::alt: return "Alt";
    case Modifier::none: break;
  }
  static const std::map<int, const char*> names = {
      {GLFW_KEY_LEFT, "Left"},      {GLFW_KEY_RIGHT, "Right"},         {GLFW_KEY_UP, "Up"},
      {GLFW_KEY_DOWN, "Down"},      {GLFW_KEY_HOME, "Home"},           {GLFW_KEY_END, "End"},
      {GLFW_KEY_PAGE_UP, "PageUp"}, {GLFW_KEY_PAGE_DOWN, "PageDown"},  {GLFW_KEY_INSERT, "Insert"},
      {GLFW_KEY_DELETE, "Delete"},  {GLFW_KEY_BACKSPACE, "Backspace"}, {GLFW_KEY_TAB, "Tab"},
      {GLFW_KEY_ENTER, "Enter"},    {GLFW_KEY_KP_ENTER, "Enter"},      {GLFW_KEY_ESCAPE, "Esc"},
      {GLFW_KEY_SPACE, "Space"}};
  if (const auto found = names.find(key); found != names.end()) return found->second;
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return {static_cast<char>(key)};
  // The letter on the key, or on a keyboard of another script, the one that a US keyboard has there.
  const char* const printed = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
  if (printed != nullptr && printed[0] != '\0' && printed[1] == '\0')
    return {static_cast<char>(std::toupper(printed[0]))};
  return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? std::string{static_cast<char>(key)} : std::string();
}

ui::DriveKey driveKeyOf(int key) {
  if (key == GLFW_KEY_LEFT || key == GLFW_KEY_A) return ui::DriveKey::left;
  if (key == GLFW_KEY_RIGHT || key == GLFW_KEY_D) return ui::DriveKey::right;
  if (key == GLFW_KEY_UP || key == GLFW_KEY_W) return ui::DriveKey::forward;
  return key == GLFW_KEY_DOWN || key == GLFW_KEY_S ? ui::DriveKey::back : ui::DriveKey::none;
}

}  // namespace

ui::KeyEvent keyEventOf(int key, int scancode, int action, int mods) {
  ui::KeyEvent event{nameOfKey(key, scancode), action != GLFW_RELEASE};
  // On X11, `mods` is from before the event, so a modifier's own key decides.
  const auto held = [&](const char* name, int bit) { return event.name == name ? event.down : (mods & bit) != 0; };
  event.ctrl = held("Ctrl", commandBit);
  event.shift = held("Shift", GLFW_MOD_SHIFT);
  event.alt = held("Alt", GLFW_MOD_ALT);
  event.drives = driveKeyOf(key);
  event.repeat = action == GLFW_REPEAT;
  return event;
}

}  // namespace chicane::platform
