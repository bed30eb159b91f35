#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "core/base/progress.h"

namespace chicane {

/// Called from any thread when there is something new to show.
using Wake = std::function<void()>;

/// Runs slow work on a thread of its own. Only the newest job counts: it cancels the one before, whose result is
/// never handed out.
template <class Outcome>
class Background {
 public:
  using Job = std::function<Outcome(Progress&)>;

  explicit Background(Wake wake)
      : wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { work(stop); }) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { start({}); }

  /// An empty job only cancels.
  void start(Job job) {
    const std::scoped_lock lock(mutex_);
    progress_.cancelled = true;
    waiting_ = std::move(job);
    outcome_ = {};
    changed_.notify_all();
  }

  /// Throws what the job threw.
  std::optional<Outcome> take() {
    const std::scoped_lock lock(mutex_);
    if (!outcome_.valid()) return std::nullopt;
    return outcome_.get();
  }

  bool busy() const {
    const std::scoped_lock lock(mutex_);
    return running_ || waiting_;
  }
  double progress() const { return progress_.done; }

  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !running_ && !waiting_; });
  }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return static_cast<bool>(waiting_); })) {
      std::packaged_task<Outcome(Progress&)> job(std::exchange(waiting_, nullptr));
      running_ = true;
      progress_.done = 0;
      progress_.cancelled = false;
      lock.unlock();
      job(progress_);
      lock.lock();
      running_ = false;
      if (!progress_.cancelled) outcome_ = job.get_future();
      changed_.notify_all();
      if (wake_) wake_();
    }
  }

  Wake wake_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  Job waiting_;
  bool running_ = false;
  Progress progress_;
  std::future<Outcome> outcome_;
  std::jthread thread_;
};

}  // namespace chicane
