#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/track/track.h"
#include "editor/document/history.h"

namespace chicane {

/// Changes a course. It returns nothing, a `Result<>`, or the id or ids to select afterwards.
class Edit {
 public:
  template <class Change>
    requires std::invocable<const Change&, Course&>
  Edit(Change change)
      : apply_([change = std::move(change)](Course& course, IdSet& selection) -> Result<> {
          using Outcome = decltype(change(course));
          if constexpr (std::is_same_v<Outcome, Result<>>) return change(course);
          if constexpr (std::is_void_v<Outcome>) change(course);
          if constexpr (!std::is_same_v<Outcome, Result<>> && !std::is_void_v<Outcome>)
            selection = IdSet{change(course)};
          return {};
        }) {}

  Result<> operator()(Course& course, IdSet& selection) const { return apply_(course, selection); }

 private:
  std::function<Result<>(Course&, IdSet&)> apply_;
};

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
  /// Grows with every change of the course, previews and undo included.
  int revision() const { return revision_; }

  const IdSet& selection() const { return present_.selection; }
  /// Ids that the course does not have are left out.
  void select(const IdSet& ids);

  /// Commits a gesture that is still open.
  void begin(Text label);
  /// Shows the edit applied to the course as it was at `begin`. If it fails, the last preview stays.
  Result<> preview(const Edit& edit);
  /// A gesture that ends where it began leaves no undo step.
  void commit();
  void cancel();
  bool inGesture() const { return gesture_.has_value(); }
  /// A whole gesture at once.
  Result<> apply(Text label, const Edit& edit);

  const History& history() const { return history_; }
  void undo();
  void redo();

  bool modified() const;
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

  Snapshot present_;
  History history_;
  std::optional<Gesture> gesture_;
  std::shared_ptr<const Course> saved_;
  bool fileLost_ = false;
  int revision_ = 0;
  mutable std::shared_ptr<const Track> track_;
  mutable std::optional<bool> modified_;
};

}  // namespace chicane
