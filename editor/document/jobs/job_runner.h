#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/message.h"
#include "core/base/progress.h"

namespace chicane {

/// Called from any thread when there is something new to show.
using Wake = std::function<void()>;
/// Runs a task once: on another thread, later on this one, or before it returns.
using Executor = std::function<void(std::function<void()> task)>;

inline void runInline(const std::function<void()>& task) { task(); }

struct Job {
  std::function<void(Progress&)> work;
  /// What the status bar calls it. Empty: it is not shown.
  Message label;
  Progress progress{};
};

/// The jobs of one slot, which run one at a time. The executor's tasks share it.
class JobQueue;

/// All of the editor's slow work goes through this, by way of a `JobSlot`. Use both from the main thread only.
class JobRunner {
 public:
  explicit JobRunner(Executor executor = runInline, Wake wake = {}, std::function<void()> giveWay = {})
      : executor_(std::move(executor)), wake_(std::move(wake)), giveWay_(std::move(giveWay)) {}

  /// An unfinished job that has a label, or null. Setting its `progress.cancelled` asks it to stop, and its slot still
  /// hands out what it returns.
  std::shared_ptr<Job> labelledJob() const;

 private:
  friend class UntypedJobSlot;

  Executor executor_;
  Wake wake_;
  std::function<void()> giveWay_;
  std::vector<std::shared_ptr<JobQueue>> queues_;
};

/// The part of `JobSlot` that does not depend on the outcome's type.
class UntypedJobSlot {
 public:
  UntypedJobSlot(const UntypedJobSlot&) = delete;
  UntypedJobSlot& operator=(const UntypedJobSlot&) = delete;

  bool busy() const;
  /// From 0 to 1.
  double progress() const;
  /// Returns when the slot is idle. A job that the executor has not begun is run here.
  void wait();
  /// Returns when the slot is idle, or after this long.
  void waitFor(double seconds);
  /// Unlike `cancel`, this keeps the outcome.
  void askToStop();

 protected:
  explicit UntypedJobSlot(JobRunner& runner);
  ~UntypedJobSlot();

  /// Null only cancels.
  void replaceJob(std::shared_ptr<Job> job);

 private:
  JobRunner& runner_;
  std::shared_ptr<JobQueue> queue_;
};

/// A place for one kind of job, in which the newest wins: it cancels the one before, whose outcome is never handed out.
/// Destroying a slot cancels its job and waits for it, so declare it after everything that the job uses.
template <class Outcome>
class JobSlot : public UntypedJobSlot {
 public:
  explicit JobSlot(JobRunner& runner) : UntypedJobSlot(runner) {}

  void start(std::function<Outcome(Progress&)> work, Message label = {}) {
    const auto task = std::make_shared<std::packaged_task<Outcome(Progress&)>>(std::move(work));
    outcome_ = task->get_future();
    const auto job = std::make_shared<Job>();
    job->work = [task](Progress& progress) { (*task)(progress); };
    job->label = std::move(label);
    replaceJob(job);
  }

  /// Stops the job and drops its outcome.
  void cancel() {
    outcome_ = {};
    replaceJob(nullptr);
  }

  /// The newest job's outcome, once. It passes on what the job threw, such as `std::bad_alloc`.
  std::optional<Outcome> take() {
    if (!outcome_.valid() || busy()) return std::nullopt;
    return outcome_.get();
  }

 private:
  std::future<Outcome> outcome_;
};

}  // namespace chicane
