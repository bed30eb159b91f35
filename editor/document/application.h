#pragma once

#include "editor/document/clipboard.h"
#include "editor/document/game_units.h"
#include "editor/document/host.h"
#include "editor/document/jobs/export_run.h"
#include "editor/document/jobs/own_game.h"
#include "editor/document/open_course.h"
#include "editor/document/tabs.h"

namespace chicane {

/// What all open courses share, with no GUI in it. Code that works on one course takes an `OpenCourse` instead.
class Application {
 public:
  explicit Application(Host system);

  /// The course that the panels show and the actions work on.
  OpenCourse& current() { return tabs.current(); }
  const OpenCourse& current() const { return tabs.current(); }
  /// As the settings ask.
  GameUnits units() const { return settings.gameUnits ? GameUnits(current().course()) : GameUnits(); }

  /// Asks for a file, with the host's dialog if it has one.
  void chooseFile(FileRequest request);

  void handOver(const std::vector<Path>& files) const {
    if (host.handOver && !files.empty()) host.handOver(files);
  }

  /// Call at least twice a second, with a clock's time. True if there is something new to show.
  bool update(double time);
  double now() const { return now_; }
  /// Grows when an image file changes.
  int imagesRevision() const { return imagesRevision_; }
  /// Thumbnails, previews and problems are made again.
  void noteChangedImages();
  /// When the file was last written. Until another is asked about, `update` says when that changes.
  FileTime watchedTimeOf(const Path& file);

  Host host;
  Settings settings;
  JobRunner jobs;
  Prompts prompts{jobs, host.patience};
  ExportRun exports{jobs};
  OwnGame ownGame;
  Clipboard clipboard{host};
  /// For the main thread. A job keeps its own.
  Assets assets;
  Tabs tabs{host.stateFolder, prompts, jobs};
  /// By its game or its course, all that was saved since the last update, which hands each over once.
  std::map<Path, std::vector<Path>> savedProjects;
  bool quitting = false;

 private:
  bool watchFiles();
  bool watchProgress();
  bool updateBoard();

  double now_ = 0;
  double watchedAt_ = 0;
  std::optional<double> shownProgress_;
  int imagesRevision_ = 0;
  Path watchedFile_;
  FileTime watchedTime_;
};

}  // namespace chicane
