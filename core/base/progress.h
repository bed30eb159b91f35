#pragma once

#include <atomic>

namespace chicane {

/// Shared between long work and the thread that waits for it.
struct Progress {
  std::atomic<double> done{0};  ///< 0 to 1
  std::atomic<bool> cancelled{false};
};

/// Work that nobody waits for has no `Progress`.
inline bool isCancelled(const Progress* progress) { return progress != nullptr && progress->cancelled; }

}  // namespace chicane
