#pragma once

#include <mutex>
#include <utility>

#include "core/base/process.h"

namespace chicane {

/// What a thread has read from a command, for the main thread to take.
class WatchedCommand : public RunningCommand {
 public:
  std::string takeOutput() override {
    const std::lock_guard lock(mutex_);
    return std::exchange(output_, {});
  }

  std::optional<int> exitStatus() const override {
    const std::lock_guard lock(mutex_);
    return status_;
  }

 protected:
  explicit WatchedCommand(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// `status` is from before the bytes were read, and counts only if there were none: its last words come before its
  /// end.
  void report(std::string_view bytes, std::optional<int> status) {
    constexpr std::size_t mostKept = 1U << 18U;
    bool isNews = false;
    {
      const std::lock_guard lock(mutex_);
      isNews = bytes.empty() ? std::exchange(status_, status) != status : output_.empty();
      output_ += bytes;
      if (output_.size() > 2 * mostKept) output_.erase(0, output_.size() - mostKept);
    }
    if (isNews && wake_) wake_();
  }

 private:
  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::string output_;
  std::optional<int> status_;
};

}  // namespace chicane
