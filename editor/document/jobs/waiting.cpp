#include "editor/document/jobs/waiting.h"

#include <utility>

namespace chicane {

void Waiting::afterwards(Step step) {
  if (!active()) return step();
  following_.push_back(std::move(step));
}

void Waiting::whenIdle(Step step) {
  if (!active()) return step();
  unrelated_.push_back(std::move(step));
}

void Waiting::begin(const Message& label, const std::function<Step(Progress&)>& work, OnCancel onCancel) {
  if (!patience_) {
    Progress unwatched;
    const Step then = work(unwatched);
    return then();
  }
  label_ = label;
  onCancel_ = onCancel;
  job_ = std::make_unique<JobSlot<Step>>(jobs_);
  job_->start(work);
  job_->waitFor(*patience_);
  takeOutcome();
}

bool Waiting::takeOutcome() {
  const std::optional<Step> then = job_ ? job_->take() : std::nullopt;
  if (!then) return false;
  job_.reset();
  (*then)();
  return true;
}

bool Waiting::update() {
  std::erase_if(dropped_, [](const auto& job) { return !job->busy(); });
  bool changed = takeOutcome();
  for (std::deque<Step>* const steps : {&following_, &unrelated_}) {
    while (!active() && !steps->empty()) {
      const Step step = std::move(steps->front());
      steps->pop_front();
      step();
      changed = true;
    }
  }
  return changed;
}

void Waiting::cancel() {
  if (!canCancel()) return;
  following_.clear();
  if (onCancel_ == OnCancel::takeOutcome) return job_->askToStop();
  job_->cancel();
  dropped_.push_back(std::move(job_));
}

void Waiting::finish() {
  while (active()) {
    job_->wait();
    update();
  }
}

}  // namespace chicane
