#pragma once

#include <deque>
#include <optional>

#include "editor/document/jobs/job_runner.h"

namespace chicane {

enum class OnCancel : std::uint8_t {
  /// The editor goes on at once, and the outcome is never used.
  dropOutcome,
  /// For work that changes files: it stops where it safely can, and its outcome says how far it got.
  takeOutcome,
  /// For work that has nowhere to stop. Cancel is not offered.
  refuse,
};

/// Slow work that the user waits for, such as opening or saving, while the window goes on drawing. Meanwhile
/// `Application::update` and the interface leave the tabs alone. Use it from the main thread only.
class Waiting {
 public:
  using Step = std::function<void()>;

  /// See `Host::patience`.
  Waiting(JobRunner& jobs, std::optional<double> patience) : jobs_(jobs), patience_(patience) {}

  /// Runs `work`, which takes a `Progress` and may use only what it owns, after all that is waited for already.
  /// `then` gets its outcome on the main thread: before this returns if the work is quick, and otherwise in `update`.
  template <class Work, class Then>
  void start(Message label, Work work, Then then, OnCancel onCancel = OnCancel::dropOutcome) {
    const auto workOutStep = [work = std::move(work), then = std::move(then)](Progress& progress) -> Step {
      const auto outcome = std::make_shared<std::invoke_result_t<Work, Progress&>>(work(progress));
      return [outcome, then] { then(std::move(*outcome)); };
    };
    afterwards([this, label = std::move(label), workOutStep, onCancel] { begin(label, workOutStep, onCancel); });
  }

  /// Runs the step once nothing is waited for, which may be at once.
  void afterwards(Step step);
  /// The same for a step that has nothing to do with the work, and so outlasts `cancel`.
  void whenIdle(Step step);
  /// True if the work has ended.
  bool update();
  /// Also drops all that was to follow.
  void cancel();
  /// Returns when nothing is waited for.
  void finish();

  bool active() const { return job_ != nullptr; }
  bool canCancel() const { return active() && onCancel_ != OnCancel::refuse; }
  const Message& label() const { return label_; }
  /// From 0 to 1. It stays 0 for work that cannot tell.
  double progress() const { return job_ ? job_->progress() : 1; }

 private:
  void begin(const Message& label, const std::function<Step(Progress&)>& work, OnCancel onCancel);
  bool takeOutcome();

  JobRunner& jobs_;
  std::optional<double> patience_;
  Message label_;
  OnCancel onCancel_ = OnCancel::dropOutcome;
  std::deque<Step> following_;
  std::deque<Step> unrelated_;
  std::unique_ptr<JobSlot<Step>> job_;
  /// Cancelled jobs that have not stopped yet. Destroying a slot would wait for that.
  std::vector<std::unique_ptr<JobSlot<Step>>> dropped_;
};

}  // namespace chicane
