#pragma once

#include <functional>

#include "editor/document/storage/settings.h"
#include "editor/platform/desktop/native.h"
#include "editor/ui/editor.h"

struct GLFWcursor;

namespace chicane::platform {

/// The system's window, with its OpenGL context and its input.
class Window {
 public:
  Window() = default;
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Before anything else. Fails if there is no display or no OpenGL 3.
  Result<> open(const Settings& settings);

  std::function<void(ui::InputEvent)> onInput;
  std::function<void(const std::vector<Path>&)> onDrop;
  std::function<void()> onClose;
  /// Its contents must be drawn again.
  std::function<void()> onDamage;
  std::function<void()> onResize;

  void waitForEvents(double seconds);
  ui::FrameInput frameInput();
  void present(const std::string& title, ImGuiMouseCursor cursor, const std::optional<Caret>& caret);
  void remember(Settings& settings) const;
  void hide();
  bool isMinimised() const;
  GLFWwindow* handle() const { return window_; }

  static double seconds();
  /// From any thread.
  static void wake();
  static const char* clipboard();
  static void setClipboard(const char* text);

 private:
  void listen();
  Controls readGamepad();

  GLFWwindow* window_ = nullptr;
  std::map<ImGuiMouseCursor, GLFWcursor*> cursors_;
  ImGuiMouseCursor cursor_ = ImGuiMouseCursor_Arrow;
  std::string title_;
  std::optional<Caret> caret_;
  std::array<bool, 2> padButtons_{};
};

}  // namespace chicane::platform
