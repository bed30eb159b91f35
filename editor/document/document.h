#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/edit/edit.h"
#include "core/track/track.h"
#include "editor/document/history.h"

namespace chicane {

/// An edit that has been made to a copy of a course, perhaps on another thread.
struct PreparedEdit {
  std::shared_ptr<const Track> track;
  EditOutcome outcome;
};

Result<PreparedEdit> prepareEdit(const Course& before, const Edit& edit);

/// The open course, its selection and its history. Every change goes through a gesture: begin, any number of
/// previews, and commit or cancel.
class Document {
 public:
  explicit Document(Course course = {}, History history = History()) : history_(std::move(history)) {
    reset(std::move(course));
  }

  /// Starts afresh, with no history, and counts as saved.
  void reset(Course course);

  const Course& course() const { return *present_.course; }
  const std::shared_ptr<const Course>& sharedCourse() const { return present_.course; }
  const Track& track() const { return *sharedTrack(); }
  const std::shared_ptr<const Track>& sharedTrack() const;
  /// Grows with every change of the course, previews and undo included. No two documents share one.
  int revision() const { return revision_; }

  const IdSet& selection() const { return present_.selection; }
  /// Ids that the course does not have are left out.
  void select(const IdSet& ids);

  /// Commits a gesture that is still open.
  void begin(Text label);
  /// Shows the edit applied to the course as it was at `begin`. If it fails, the last preview stays.
  Result<Notes> preview(const Edit& edit);
  /// A gesture that ends where it began leaves no undo step.
  void commit();
  void cancel();
  bool inGesture() const { return gesture_.has_value(); }
  /// On a course so large that jobs which follow each preview would slow the gesture down.
  bool inHeavyGesture() const;
  /// A whole gesture at once.
  Result<Notes> apply(Text label, const Edit& edit, JointStep joint = {});

  /// As `apply`, for an edit of the course as it is now.
  void take(Text label, const PreparedEdit& edit);
  /// Takes up a game that was changed elsewhere. That is no undo step, and no change to the course's own file.
  void followGame(const std::shared_ptr<const Game>& game);
  /// Called when an edit, a cancel or an undo here has changed the game.
  std::function<void()> onGameChange;

  const History& history() const { return history_; }
  void undo();
  void redo();

  bool modified() const;
  /// Null if no file holds it.
  const std::shared_ptr<const Course>& savedCourse() const { return saved_; }
  void markSaved() { markSavedAs(present_.course); }
  /// Null: no file holds this course.
  void markSavedAs(std::shared_ptr<const Course> course);
  /// While its file is gone or unreadable, even an unchanged course counts as modified.
  void markFileLost(bool lost) { fileLost_ = lost; }
  bool fileLost() const { return fileLost_; }

 private:
  struct Gesture {
    Text label;
    Snapshot before;
  };
  void courseChanged();
  void replaceCourse(std::shared_ptr<const Course> course);
  void stepTo(const Snapshot* next, void (History::*step)(Snapshot&));

  Snapshot present_;
  History history_;
  std::optional<Gesture> gesture_;
  std::shared_ptr<const Course> saved_;
  bool fileLost_ = false;
  int revision_ = 0;
  mutable std::shared_ptr<const Track> track_;
  /// Those of the last track, which serve the next if the edit has left them alone.
  mutable std::shared_ptr<const LaidQuads> earlierQuads_;
  mutable std::optional<bool> modified_;
};

}  // namespace chicane
