#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/process.h"
#include "core/base/progress.h"
#include "core/base/result.h"

namespace chicane {

/// Of processor time.
inline constexpr int scriptSeconds = 5;
inline constexpr int scriptMegabytes = 256;

struct Script {
  /// What errors call it.
  std::string name;
  std::string_view source;
  /// A Lua chunk that returns the global `course`.
  std::string_view course;
  std::string_view prefix;
};

using NamedFiles = std::map<std::string, std::string>;

struct ScriptOutput {
  std::variant<std::string, NamedFiles> returned;
  std::vector<std::string> printed;
};

/// The script may be a stranger's: it can only compute, and is stopped at the limits above.
Result<ScriptOutput> runScript(const Script& script, const Progress* progress = nullptr);
/// The half of `runScript` that runs in the other process.
void interpretScript(const Strings& request, const SendReply& send);

}  // namespace chicane
