#include <thread>

#include "editor/document/jobs/thread_executor.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {

TEST_CASE("Slow work holds nobody up, and a replaced job's outcome is dropped", "[document]") {
  std::atomic<bool> begun = false;
  JobRunner jobs(threadExecutor());
  JobSlot<int> slot(jobs);
  slot.start([&](const Progress& progress) {
    begun = true;
    while (!progress.cancelled) std::this_thread::yield();
    return 1;
  });
  while (!begun) std::this_thread::yield();
  CHECK_FALSE(slot.take().has_value());
  const bool replaced = GENERATE(false, true);
  if (replaced) {
    slot.start([](const Progress&) { return 2; });
  } else {
    slot.cancel();
  }
  slot.wait();
  CHECK(slot.take().value_or(0) == (replaced ? 2 : 0));
}

TEST_CASE("What slow work throws reaches the thread that takes its outcome", "[document]") {
  JobRunner jobs(threadExecutor());
  JobSlot<int> slot(jobs);
  slot.start([](const Progress&) -> int { throw std::bad_alloc(); });
  slot.wait();
  CHECK_THROWS_AS(slot.take(), std::bad_alloc);
}

TEST_CASE("A host may run jobs at once, on the calling thread", "[document]") {
  int wakes = 0;
  JobRunner jobs(runInline, [&] { ++wakes; });
  JobSlot<int> slot(jobs);
  for (const int number : {1, 2}) slot.start([number](const Progress&) { return number; });
  CHECK_FALSE(slot.busy());
  CHECK(wakes == 2);
  CHECK(slot.take() == 2);
  CHECK_FALSE(slot.take().has_value());
}

TEST_CASE("A host may run jobs later on the same thread, even after their slot has gone", "[document]") {
  std::vector<std::function<void()>> tasks;
  std::vector<int> ran;
  JobRunner jobs([&](std::function<void()> task) { tasks.push_back(std::move(task)); });
  {
    JobSlot<int> slot(jobs);
    const auto start = [&](int number) {
      slot.start([&ran, number](const Progress&) { return ran.emplace_back(number); });
    };
    start(1);
    start(2);
    slot.wait();
    CHECK(slot.take() == 2);
    start(3);
  }
  for (const std::function<void()>& task : tasks) task();
  CHECK(ran == std::vector{2});
}

TEST_CASE("Only a labelled job is offered for cancelling, and it then says how far it got", "[document]") {
  JobRunner jobs([](const std::function<void()>&) {});
  JobSlot<bool> slot(jobs);
  const auto wasCancelled = [](const Progress& progress) { return progress.cancelled.load(); };
  slot.start(wasCancelled);
  CHECK(jobs.labelledJob() == nullptr);
  slot.start(wasCancelled, "Export"_tr);
  REQUIRE(jobs.labelledJob() != nullptr);
  jobs.labelledJob()->progress.cancelled = true;
  slot.wait();
  CHECK(slot.take() == true);
  CHECK(jobs.labelledJob() == nullptr);
}

TEST_CASE("A host's own file dialog takes the place of the editor's", "[document]") {
  Desk desk(rectangle());
  desk.host.showFileDialog = [&](const FileRequest& request) { request.chosen(desk.file()); };
  desk.run("save");
  CHECK_FALSE(desk.prompts.active());
  CHECK(load(desk.file()) == rectangle());
}

}  // namespace chicane::test
