#pragma once

#include "editor/document/clipboard.h"
#include "editor/document/host.h"
#include "editor/document/jobs/export_run.h"
#include "editor/document/open_course.h"

namespace chicane {

/// What all open courses share, with no GUI in it. Code that works on one course takes an `OpenCourse` instead.
class Application {
 public:
  explicit Application(Host system);

  /// The course that the panels show and the actions work on.
  OpenCourse& current() { return *current_; }
  const OpenCourse& current() const { return *current_; }

  /// Asks for a file, with the host's dialog if it has one.
  void chooseFile(FileRequest request);

  /// Call at least twice a second, with a clock's time. True if there is something new to show.
  bool update(double time);
  double now() const { return now_; }
  /// Grows when an image file changes.
  int imagesRevision() const { return imagesRevision_; }

  Host host;
  Settings settings;
  Prompts prompts;
  JobRunner jobs;
  ExportRun exports{jobs};
  Clipboard clipboard{host};
  /// For the main thread. A job keeps its own.
  Assets assets;
  bool quitting = false;

 private:
  bool watchFiles();
  bool watchProgress();

  std::unique_ptr<OpenCourse> current_;
  double now_ = 0;
  double watchedAt_ = 0;
  std::optional<double> shownProgress_;
  int imagesRevision_ = 0;
};

}  // namespace chicane
