#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/base/system.h"

// Other processes. A port adds one file beside process_posix.cpp.

namespace chicane {

using Reply = std::vector<std::string>;
/// Gives the reply, and ends the process.
using SendReply = std::function<void(const Reply&)>;

/// Runs `work` in a copy of this process, which can be stopped wherever it is. There is no reply if it was cancelled,
/// or used up its seconds of processor time.
Result<std::optional<Reply>> runIsolated(const std::function<void(const SendReply&)>& work, int seconds,
                                         const Progress* progress);

struct ShellCommand {
  std::string text;
  Path folder;
  /// Added to the environment.
  std::map<std::string, std::string> variables;
};

/// Destroying it ends the command, and all that the command started.
class RunningCommand {
 public:
  /// `wake` is called from another thread when there is new output, and when the command has ended.
  static Result<std::unique_ptr<RunningCommand>> start(const ShellCommand& command, std::function<void()> wake);

  virtual ~RunningCommand() = default;
  /// What it has written to either stream since the last call. Of a flood, only the end is kept.
  virtual std::string takeOutput() = 0;
  /// Nothing while it runs. A signal gives 128 and its number.
  virtual std::optional<int> exitStatus() const = 0;
};

}  // namespace chicane
