#pragma once

#include "editor/document/jobs/job_runner.h"
#include "editor/document/prompts.h"

namespace chicane {

inline constexpr double usualPatience = 0.02;

/// What the editor needs from the system that it runs on.
struct Host {
  Path settingsFolder;
  Path stateFolder;
  Path dataFolder;
  Executor executor = runInline;
  /// How many seconds a frame waits for a file to open or save, before that goes on behind a bar of progress. Empty:
  /// such work is done within the frame, however long it takes.
  std::optional<double> patience;
  Wake wake;
  std::function<std::string()> clipboard;
  std::function<void(const std::string&)> setClipboard;
  /// The system's own file dialog. It calls the request's `chosen` on the main thread, at once or later, unless the
  /// user cancels. Empty: the editor draws its own.
  std::function<void(FileRequest)> showFileDialog;
  /// Where there are no threads: lets the interface and other jobs run. See `Progress::giveWay`.
  std::function<void()> giveWay;
  /// A browser keeps what is written to itself. This gives the user files that were just saved or exported.
  std::function<void(const std::vector<Path>&)> handOver;
  /// For tests.
  WriteFault saveFault;
};

}  // namespace chicane
