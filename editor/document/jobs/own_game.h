#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "core/base/process.h"

namespace chicane {

/// The designer's own game, once the editor has started it, with what it has written.
class OwnGame {
 public:
  /// Ends the one that is running.
  Result<> start(const ShellCommand& command, const std::function<void()>& wake);
  void stop();
  /// True if there is something new to show.
  bool update();

  bool isRunning() const { return running_ && !exitStatus_; }
  /// Nothing while it runs, and for one that was stopped.
  std::optional<int> exitStatus() const { return exitStatus_; }
  const std::string& command() const { return command_; }
  /// The last of them, which may be unfinished.
  const std::deque<std::string>& lines() const { return lines_; }

  bool showsOutput = false;

 private:
  void addOutput(std::string_view bytes);

  std::unique_ptr<RunningCommand> running_;
  std::optional<int> exitStatus_;
  std::string command_;
  std::deque<std::string> lines_;
  bool isInColourCode_ = false;
};

}  // namespace chicane
