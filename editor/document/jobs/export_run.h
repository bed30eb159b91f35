#pragma once

#include "core/io/export/targets.h"
#include "editor/document/jobs/job_runner.h"

namespace chicane {

/// A course whose remembered exports are wanted.
struct CourseToExport {
  Path file;
  /// Null for a stage that is not open, which the job reads with this game.
  std::shared_ptr<const Course> course{};
  std::shared_ptr<const Game> game{};
  Path gameFile{};
  /// Such a stage is left out unless it asks to be exported on every save.
  bool onlyOnSave = false;
};

/// Remembered exports, while they are being written in the background.
struct ExportRun {
  explicit ExportRun(JobRunner& jobs) : job(jobs) {}

  /// From its start until its outcomes have been shown.
  bool pending = false;
  std::vector<CourseToExport> courses;
  /// The places that the user has just been asked about, and is not asked about again.
  std::vector<Path> declined;
  /// What the user wanted to do meanwhile that closes the course, such as quitting.
  std::function<void()> next;
  /// What waits for all of them to be written, such as the start of the game.
  std::function<void()> afterWritten;
  JobSlot<std::vector<TargetOutcome>> job;
};

}  // namespace chicane
