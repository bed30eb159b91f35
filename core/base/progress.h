#pragma once

#include <atomic>
#include <functional>

namespace chicane {

/// Shared between long work and the thread that waits for it.
struct Progress {
  std::atomic<double> done{0};  ///< 0 to 1
  std::atomic<bool> cancelled{false};
  /// Where there are no threads, the work gives way to the interface in this, whenever it asks if it is cancelled.
  std::function<void()> giveWay{};
};

/// Work that nobody waits for has no `Progress`.
inline bool isCancelled(const Progress* progress) {
  if (progress == nullptr) return false;
  if (progress->giveWay) progress->giveWay();
  return progress->cancelled;
}

}  // namespace chicane
