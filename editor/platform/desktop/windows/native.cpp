#include "editor/platform/desktop/native.h"

#include <cstdio>

#include "core/base/windows/win32.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <imm.h>

namespace chicane::platform {
namespace {

bool hasErrorStream() { return ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN; }

}  // namespace

Modifier modifierOf(int key, int /*scancode*/) {
  if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) return Modifier::ctrl;
  if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return Modifier::shift;
  return key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT ? Modifier::alt : Modifier::none;
}

void placeInputMethod(GLFWwindow* window, const std::optional<Caret>& caret) {
  HWND handle = glfwGetWin32Window(window);
  ::ImmAssociateContextEx(handle, nullptr, caret ? IACE_DEFAULT : 0);
  if (!caret) return;
  HIMC context = ::ImmGetContext(handle);
  if (context == nullptr) return;
  const POINT top{static_cast<LONG>(caret->x), static_cast<LONG>(caret->y)};
  const auto height = static_cast<LONG>(caret->height);
  COMPOSITIONFORM composition{CFS_FORCE_POSITION, top};
  ::ImmSetCompositionWindow(context, &composition);
  CANDIDATEFORM candidates{0, CFS_EXCLUDE, top, {top.x, top.y, top.x + 1, top.y + height}};
  ::ImmSetCandidateWindow(context, &candidates);
  LOGFONTW font{.lfHeight = -height, .lfCharSet = DEFAULT_CHARSET};
  ::ImmSetCompositionFontW(context, &font);
  ::ImmReleaseContext(handle, context);
}

void joinConsole() {
  // Streams that lead to a file or a pipe stay so.
  const bool hasOutput = ::GetFileType(::GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
  const bool hasErrors = hasErrorStream();
  if (::AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) return;
  if (!hasOutput) std::freopen("CONOUT$", "w", stdout);
  if (!hasErrors) std::freopen("CONOUT$", "w", stderr);
}

void showFatalError(const std::string& text) {
  if (hasErrorStream()) {
    std::fprintf(stderr, "%s\n", text.c_str());
  } else {
    ::MessageBoxW(nullptr, win32::wide(text).c_str(), L"Chicane", MB_OK | MB_ICONERROR);
  }
}

}  // namespace chicane::platform
