#pragma once

#include <optional>

#include "editor/document/prompts.h"

struct GLFWwindow;

namespace chicane::platform {

struct FileDialogWords {
  std::string title;
  /// The name of the filter that shows every file.
  std::string allFiles;
};

/// Only on Windows: the system's own dialog. It returns when the user has chosen, or with nothing on Cancel.
std::optional<Path> showSystemFileDialog(GLFWwindow* window, const FileRequest& request, const FileDialogWords& words);

}  // namespace chicane::platform
