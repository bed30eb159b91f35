#include "editor/document/jobs/job_runner.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace chicane {

class JobQueue {
 public:
  /// True if a task must be scheduled for the job. One that is running already goes on to it by itself.
  bool replace(std::shared_ptr<Job> job) {
    const std::scoped_lock lock(mutex_);
    if (running_) running_->progress.cancelled = true;
    waiting_ = std::move(job);
    return waiting_ && !running_;
  }

  void runWaitingJobs() {
    std::unique_lock lock(mutex_);
    while (waiting_ && !running_) {
      const std::shared_ptr<Job> job = std::exchange(waiting_, nullptr);
      running_ = job;
      lock.unlock();
      job->work(job->progress);
      lock.lock();
      running_.reset();
    }
    idle_.notify_all();
  }

  void wait(const std::function<void()>& giveWay) {
    runWaitingJobs();
    // Without threads, the job goes on only while this one gives way.
    while (giveWay && newest()) giveWay();
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return !running_ && !waiting_; });
  }

  void waitFor(double seconds) {
    std::unique_lock lock(mutex_);
    idle_.wait_for(lock, std::chrono::duration<double>(seconds), [this] { return !running_ && !waiting_; });
  }

  /// Null if the queue is idle.
  std::shared_ptr<Job> newest() const {
    const std::scoped_lock lock(mutex_);
    return waiting_ ? waiting_ : running_;
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable idle_;
  std::shared_ptr<Job> waiting_;
  std::shared_ptr<Job> running_;
};

std::shared_ptr<Job> JobRunner::labelledJob() const {
  for (const std::shared_ptr<JobQueue>& queue : queues_) {
    if (std::shared_ptr<Job> job = queue->newest(); job && !job->label.empty()) return job;
  }
  return nullptr;
}

UntypedJobSlot::UntypedJobSlot(JobRunner& runner) : runner_(runner), queue_(std::make_shared<JobQueue>()) {
  runner_.queues_.push_back(queue_);
}

UntypedJobSlot::~UntypedJobSlot() {
  queue_->replace(nullptr);
  queue_->wait(runner_.giveWay_);
  std::erase(runner_.queues_, queue_);
}

bool UntypedJobSlot::busy() const { return queue_->newest() != nullptr; }

double UntypedJobSlot::progress() const {
  const std::shared_ptr<Job> job = queue_->newest();
  return job ? job->progress.done.load() : 1.0;
}

void UntypedJobSlot::wait() { queue_->wait(runner_.giveWay_); }

void UntypedJobSlot::waitFor(double seconds) { queue_->waitFor(seconds); }

void UntypedJobSlot::askToStop() {
  if (const std::shared_ptr<Job> job = queue_->newest()) job->progress.cancelled = true;
}

void UntypedJobSlot::replaceJob(std::shared_ptr<Job> job) {
  if (job) job->progress.giveWay = runner_.giveWay_;
  if (!queue_->replace(std::move(job))) return;
  runner_.executor_([queue = queue_, wake = runner_.wake_] {
    queue->runWaitingJobs();
    if (wake) wake();
  });
}

}  // namespace chicane
