#pragma once

#include "core/io/export/targets.h"
#include "editor/document/jobs/job_runner.h"

namespace chicane {

/// The course's remembered exports, while they are being written in the background.
struct ExportRun {
  explicit ExportRun(JobRunner& jobs) : job(jobs) {}

  /// From its start until its outcomes have been shown.
  bool pending = false;
  /// Those that the user has just been asked about, and is not asked about again.
  std::vector<ExportTarget> declined;
  /// What the user wanted to do meanwhile that closes the course, such as quitting.
  std::function<void()> next;
  JobSlot<std::vector<TargetOutcome>> job;
};

}  // namespace chicane
