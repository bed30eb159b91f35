#pragma once

#include <deque>
#include <memory>

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

/// One change that was made to several courses, and is undone in all of them.
struct JointStep {
  int id = 0;
  int courses = 1;
};

/// What undo brings back.
struct Snapshot {
  std::shared_ptr<const Course> course;
  IdSet selection;
  /// The game on the other side of the step. Only the difference is undone, since other tabs change the game too.
  std::shared_ptr<const Game> gameBeyond{};
  JointStep joint{};
};

/// Snapshots on either side of the present. The oldest are dropped once they hold too much memory.
class History {
 public:
  static constexpr std::size_t usualBudget = std::size_t{256} << 20U;
  explicit History(std::size_t budget = usualBudget) : budget_(budget) {}

  /// `after` is what the edit made of it.
  void record(Text label, Snapshot before, const Course& after);
  /// Each swaps `present` for its neighbour, if there is one.
  void undo(Snapshot& present) { step(past_, future_, present); }
  void redo(Snapshot& present) { step(future_, past_, present); }
  void clear();

  std::optional<Text> undoLabel() const { return lastLabel(past_); }
  std::optional<Text> redoLabel() const { return lastLabel(future_); }
  /// Null if there is none.
  const Snapshot* nextUndo() const { return past_.empty() ? nullptr : &past_.back().snapshot; }
  const Snapshot* nextRedo() const { return future_.empty() ? nullptr : &future_.back().snapshot; }
  std::size_t undoSteps() const { return past_.size(); }
  /// An estimate.
  std::size_t bytes() const;

 private:
  struct Step {
    Text label;
    Snapshot snapshot;
    std::size_t bytes;
  };
  using Steps = std::deque<Step>;

  static void step(Steps& from, Steps& to, Snapshot& present);
  static std::optional<Text> lastLabel(const Steps& steps);

  std::size_t budget_;
  Steps past_;
  Steps future_;
};

}  // namespace chicane
