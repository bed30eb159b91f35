#pragma once

#include <concepts>
#include <functional>
#include <optional>

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

struct [[nodiscard]] EditOutcome {
  /// What to select afterwards. Empty: the selection stays.
  std::optional<IdSet> selection;
  /// What the edit lost, guessed or changed besides what was asked.
  Notes notes;
};

/// A change to a course. It is made from any function of a `Course&` that returns nothing, the id or ids to select,
/// `Notes`, an `EditOutcome`, or a `Result` of one of those.
class Edit {
 public:
  template <class Change>
    requires std::invocable<const Change&, Course&> && (!std::same_as<Change, Edit>)
  Edit(Change change)
      : change_([change = std::move(change)](Course& course) -> Result<EditOutcome> {
          if constexpr (std::is_void_v<decltype(change(course))>) {
            change(course);
            return EditOutcome();
          } else {
            return outcomeOf(change(course));
          }
        }) {}

  /// Makes the change, gives new items their ids and validates the result. A failure leaves the course as it was.
  [[nodiscard]] Result<EditOutcome> applyTo(Course& course) const;

  /// Both as one edit, with the notes of both.
  Edit then(const Edit& next) const;

 private:
  static Result<EditOutcome> outcomeOf(EditOutcome outcome) { return outcome; }
  static Result<EditOutcome> outcomeOf(Notes notes) { return EditOutcome{.notes = std::move(notes)}; }
  static Result<EditOutcome> outcomeOf(IdSet selection) { return EditOutcome{std::move(selection)}; }
  static Result<EditOutcome> outcomeOf(std::same_as<Id> auto selected) { return EditOutcome{IdSet{selected}}; }

  template <class Value>
  static Result<EditOutcome> outcomeOf(Result<Value> result) {
    if (!result) return failure(std::move(result.error()));
    if constexpr (std::is_void_v<Value>) {
      return EditOutcome();
    } else {
      return outcomeOf(std::move(*result));
    }
  }

  std::function<Result<EditOutcome>(Course&)> change_;
};

/// For an edit that may fail half way, and then must change nothing.
[[nodiscard]] inline Result<Notes> tryEdit(Course& course, const Edit& edit) {
  return edit.applyTo(course).map([](EditOutcome outcome) { return std::move(outcome.notes); });
}

}  // namespace chicane
