#pragma once

#include <map>
#include <optional>

#include "core/base/result.h"
#include "core/base/windows/win32.h"

namespace chicane::win32 {

struct ChildSetup {
  std::wstring commandLine;
  /// Empty: this process's.
  std::wstring folder{};
  /// In place of those that have these names.
  std::map<std::string, std::string> variables{};
  /// All that it can read.
  std::string_view input{};
};

/// A process without a console window. Destroying this ends it and all that it started, and so does a crash.
class Child {
 public:
  static Result<Child> start(const ChildSetup& setup);

  /// What it has written to either stream. It waits only briefly, so that the caller can look at other things.
  std::string readSome() const;
  /// Nothing while it runs.
  std::optional<int> exitStatus() const;
  /// Returns when it has ended.
  void kill() const;

 private:
  Handle job_;
  Handle process_;
  Handle output_;
};

}  // namespace chicane::win32
