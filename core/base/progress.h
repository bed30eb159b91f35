#pragma once

#include <atomic>
#include <functional>

#include "core/base/maths.h"
#include "core/base/result.h"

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

/// The part of a `Progress` that one step of the work fills. The default one reports to no one.
struct ProgressPart {
  Progress* progress = nullptr;
  double from = 0;
  double to = 1;

  ProgressPart part(double begin, double end) const { return {progress, mix(from, to, begin), mix(from, to, end)}; }

  /// Reports how much of the step is done, and refuses if the work has been cancelled.
  void reach(double share) const {
    if (progress != nullptr) progress->done = mix(from, to, share);
    if (isCancelled(progress)) refuse("It was cancelled."_tr);
  }
};

}  // namespace chicane
