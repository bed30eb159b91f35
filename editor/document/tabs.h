#pragma once

#include <memory>
#include <vector>

#include "editor/document/open_course.h"

namespace chicane {

/// The open courses and games. There is always at least one. A course's game has a tab too, which holds the one value
/// that all of its courses follow.
class Tabs {
 public:
  Tabs(Path stateFolder, Prompts& prompts, JobRunner& jobs);

  OpenCourse& current() const { return *current_; }
  /// From left to right.
  std::vector<OpenCourse*> all() const;
  /// Null if the file is not open.
  OpenCourse* find(const std::string& place) const;
  /// The tab of a course's game, or a game's own. Null if there is none.
  OpenCourse* gameOf(const OpenCourse& open) const;
  std::vector<OpenCourse*> coursesOf(const OpenCourse& game) const;

  void show(OpenCourse& open);
  /// Shows the course: in the current tab if that holds nothing to lose, else in a new one.
  OpenCourse& open(Course course, FileOnDisk file = {});
  /// In a new tab, which is not shown.
  OpenCourse& openBehind(Course course, FileOnDisk file);
  /// Without asking. The course lives until the next `dropClosed`, for the sake of whatever is drawing it.
  void close(OpenCourse& open);
  void dropClosed() { closed_.clear(); }

  /// Gives each course the game that it names, which is opened if need be. A game that could not be read is tried
  /// again only if `retry` is set. True if anything has changed.
  bool bindGames(bool retry = false);

 private:
  OpenCourse& add(std::size_t index);
  std::size_t indexOf(const OpenCourse& open) const;
  void spreadGameOf(const OpenCourse& changed) const;
  Result<> bindToGame(OpenCourse& open);

  Path stateFolder_;
  Prompts& prompts_;
  JobRunner& jobs_;
  std::vector<std::unique_ptr<OpenCourse>> tabs_;
  std::vector<std::unique_ptr<OpenCourse>> closed_;
  OpenCourse* current_ = nullptr;
};

}  // namespace chicane
