#pragma once

#include "editor/document/jobs/job_runner.h"
#include "editor/document/prompts.h"

namespace chicane {

/// What the editor needs from the system that it runs on.
struct Host {
  Path settingsFolder;
  Path stateFolder;
  Path dataFolder;
  Executor executor = runInline;
  Wake wake;
  std::function<std::string()> clipboard;
  std::function<void(const std::string&)> setClipboard;
  /// The system's own file dialog. It calls the request's `chosen` on the main thread, at once or later, unless the
  /// user cancels. Empty: the editor draws its own.
  std::function<void(FileRequest)> showFileDialog;
  /// For tests.
  WriteFault saveFault;
};

}  // namespace chicane
