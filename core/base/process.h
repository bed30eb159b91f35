#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/result.h"

// Other processes. Each system has its own isolated.cpp and command.cpp.

namespace chicane {

using Strings = std::vector<std::string>;
/// Gives the reply, and ends the process.
using SendReply = std::function<void(const Strings&)>;
using IsolatedWork = void (*)(const Strings& request, const SendReply& send);

/// Runs `work` in another process, which can be stopped wherever it is. There is no reply if it was cancelled,
/// or used up its seconds of processor time.
Result<std::optional<Strings>> runIsolated(IsolatedWork work, const Strings& request, int seconds,
                                           const Progress* progress);
/// What this process has used.
double processorSeconds();

/// Windows and a browser cannot copy a process. There `runIsolated` starts `chicane` with this one word, or a Web
/// Worker, and that must call `serveIsolated` with the same work.
inline constexpr std::string_view isolatedFlag = "--isolated-script";
[[noreturn]] void serveIsolated(IsolatedWork work);

/// For a pipe: each string follows its size.
std::string packed(const Strings& strings);
Strings unpacked(std::string_view bytes);

struct ShellCommand {
  std::string text;
  Path folder;
  /// Added to the environment. `$NAME` in the text gives one as text, on Windows too.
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
