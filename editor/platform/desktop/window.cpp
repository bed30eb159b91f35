#include "editor/platform/desktop/window.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include "editor/document/window_place.h"
#include "editor/platform/desktop/keys.h"

namespace chicane::platform {
namespace {

Window& windowOf(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

Message whyNotOpened() {
  const char* why = nullptr;
  glfwGetError(&why);
  const std::string cause = why != nullptr ? why : "OpenGL 3.2 is missing";
  return "The editor's window cannot be opened: {}. The chicane command works without one."_tr(cause);
}

/// The primary one comes first.
std::vector<ScreenBox> screens() {
  int count = 0;
  GLFWmonitor** const monitors = glfwGetMonitors(&count);
  std::vector<ScreenBox> areas(count);
  for (int i = 0; i < count; ++i)
    glfwGetMonitorWorkarea(monitors[i], &areas[i].corner.x, &areas[i].corner.y, &areas[i].size.x, &areas[i].size.y);
  return areas;
}

glm::ivec2 firstSize(const Settings& settings) {
  if (settings.windowWidth > 0 && settings.windowHeight > 0) return {settings.windowWidth, settings.windowHeight};
  float scale = 1;
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return Vec2(1600, 900) * std::max<double>(scale, settings.scale);
}

void placeWindow(GLFWwindow* window, const Settings& settings) {
  const glm::ivec2 left(settings.windowX, settings.windowY);
  const bool wasLeft = left != glm::ivec2(0);
  // Going to a monitor of another scale changes the window's size and its border.
  if (wasLeft) glfwSetWindowPos(window, left.x, left.y);
  WindowBorder border;
  glfwGetWindowFrameSize(window, &border.before.x, &border.before.y, &border.after.x, &border.after.y);
  constexpr glm::ivec2 onNoScreen(1 << 20);
  const ScreenBox place = fittedToScreen({wasLeft ? left : onNoScreen, firstSize(settings)}, border, screens());
  glfwSetWindowSize(window, place.size.x, place.size.y);
  // Elsewhere a window manager places new windows.
  if (wasLeft || isWindows) glfwSetWindowPos(window, place.corner.x, place.corner.y);
}

Vec2 pixelsOf(GLFWwindow* window) {
  glm::ivec2 size;
  glfwGetFramebufferSize(window, &size.x, &size.y);
  return glm::max(size, 1);
}

}  // namespace

Result<> Window::open(const Settings& settings) {
  if (glfwInit() == GLFW_FALSE) return failure(whyNotOpened());
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, isWindows ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "chicane-editor");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "chicane-editor");
  const glm::ivec2 size = firstSize(settings);
  window_ = glfwCreateWindow(size.x, size.y, "Chicane", nullptr, nullptr);
  if (window_ == nullptr) return failure(whyNotOpened());
  glfwMakeContextCurrent(window_);
  if (gladLoadGL(glfwGetProcAddress) == 0) return failure(whyNotOpened());
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(window_, static_cast<int>(ui::smallestWindow.x), static_cast<int>(ui::smallestWindow.y),
                          GLFW_DONT_CARE, GLFW_DONT_CARE);
  cursors_ = {{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
              {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
              {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)},
              {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)}};
  placeWindow(window_, settings);
  if (settings.maximised) glfwMaximizeWindow(window_);
  glfwShowWindow(window_);
  placeInputMethod(window_, caret_);
  listen();
  return {};
}

Window::~Window() { glfwTerminate(); }

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
    windowOf(window).onInput(keyEventOf(key, scancode, action, mods));
  });
  glfwSetCharCallback(window_,
                      [](GLFWwindow* window, unsigned letter) { windowOf(window).onInput(ui::TextEvent{letter}); });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    glm::ivec2 size;
    glfwGetWindowSize(window, &size.x, &size.y);
    windowOf(window).onInput(ui::MoveEvent{Vec2(x, y) * pixelsOf(window) / Vec2(glm::max(size, 1))});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) windowOf(window).onInput(ui::ButtonEvent{button, action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
    windowOf(window).onInput(ui::WheelEvent{{x, y}});
  });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
    if (focused == GLFW_FALSE) windowOf(window).onInput(ui::BlurEvent{});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    windowOf(window).onDrop({paths, paths + count});
  });
  glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { windowOf(window).onClose(); });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { windowOf(window).onDamage(); });
  glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { windowOf(window).onResize(); });
  glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float, float) { windowOf(window).onDamage(); });
  glfwSetWindowIconifyCallback(window_, [](GLFWwindow* window, int) { windowOf(window).onDamage(); });
}

void Window::waitForEvents(double seconds) { seconds > 0 ? glfwWaitEventsTimeout(seconds) : glfwPollEvents(); }

/// Start and Y stand for the keys that pause and put the car back.
Controls Window::readGamepad() {
  constexpr double deadZone = 0.12;
  GLFWgamepadstate pad{};
  int stick = GLFW_JOYSTICK_1;
  while (stick <= GLFW_JOYSTICK_LAST && glfwGetGamepadState(stick, &pad) == GLFW_FALSE) ++stick;
  if (stick > GLFW_JOYSTICK_LAST) return {};
  const auto pressed = [&](int button) { return pad.buttons[button] == GLFW_PRESS ? 1.0 : 0.0; };
  const auto pedal = [&](int trigger, int button) { return std::max((pad.axes[trigger] + 1) / 2.0, pressed(button)); };
  for (const int i : {0, 1}) {
    const bool down = pressed(i == 0 ? GLFW_GAMEPAD_BUTTON_START : GLFW_GAMEPAD_BUTTON_Y) > 0;
    if (std::exchange(padButtons_[i], down) != down) onInput(ui::KeyEvent{i == 0 ? "P" : "R", down});
  }
  const double tilt = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
  return {std::copysign(clamp01((std::abs(tilt) - deadZone) / (1 - deadZone)), tilt) +
              pressed(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT) - pressed(GLFW_GAMEPAD_BUTTON_DPAD_LEFT),
          pedal(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, GLFW_GAMEPAD_BUTTON_A),
          pedal(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, GLFW_GAMEPAD_BUTTON_B)};
}

ui::FrameInput Window::frameInput() {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return {pixelsOf(window_), std::round(scale * 4) / 4, seconds(), readGamepad()};
}

void Window::present(const std::string& title, ImGuiMouseCursor cursor, const std::optional<Caret>& caret) {
  if (std::exchange(caret_, caret) != caret) placeInputMethod(window_, caret);
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
  if (std::exchange(cursor_, cursor) != cursor) glfwSetCursor(window_, cursors_[cursor]);
  glfwSwapBuffers(window_);
}

void Window::remember(Settings& settings) const {
  settings.maximised = glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE;
  if (settings.maximised || isMinimised()) return;
  glfwGetWindowSize(window_, &settings.windowWidth, &settings.windowHeight);
  glfwGetWindowPos(window_, &settings.windowX, &settings.windowY);
}

void Window::hide() { glfwHideWindow(window_); }

bool Window::isMinimised() const { return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE; }

double Window::seconds() { return glfwGetTime(); }
void Window::wake() { glfwPostEmptyEvent(); }
void Window::setClipboard(const char* text) { glfwSetClipboardString(nullptr, text); }

const char* Window::clipboard() {
  const char* const text = glfwGetClipboardString(nullptr);
  return text != nullptr ? text : "";
}

}  // namespace chicane::platform
