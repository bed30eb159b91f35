#pragma once

#include "editor/document/jobs/job_runner.h"

namespace chicane {

/// Gives each task a thread of its own, so that a long job never holds up a backup. Its last copy waits for them all.
inline Executor threadExecutor() {
  return [threads = std::make_shared<std::vector<std::future<void>>>()](std::function<void()> task) {
    std::erase_if(*threads, [](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    threads->push_back(std::async(std::launch::async, std::move(task)));
  };
}

}  // namespace chicane
