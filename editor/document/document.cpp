#include "editor/document/document.h"

#include "core/course/item_kinds.h"

namespace chicane {

void Document::reset(Course course) {
  assignIds(course);
  gesture_.reset();
  history_.clear();
  present_ = {std::make_shared<const Course>(std::move(course)), {}};
  markSaved();
  courseChanged();
}

void Document::courseChanged() {
  ++revision_;
  track_.reset();
  modified_.reset();
}

const std::shared_ptr<const Track>& Document::sharedTrack() const {
  if (!track_) track_ = std::make_shared<const Track>(present_.course);
  return track_;
}

void Document::select(const IdSet& ids) { present_.selection = existingItems(course(), ids); }

void Document::begin(Text label) {
  commit();
  gesture_ = {label, present_};
}

Result<Notes> Document::preview(const Edit& edit) {
  if (!gesture_) return {};
  Course edited = *gesture_->before.course;
  Result<EditOutcome> outcome = edit.applyTo(edited);
  if (!outcome) return failure(std::move(outcome.error()));
  if (edited != course()) {
    present_.course = std::make_shared<const Course>(std::move(edited));
    courseChanged();
  }
  select(outcome->selection.value_or(gesture_->before.selection));
  return std::move(outcome->notes);
}

void Document::commit() {
  if (!gesture_) return;
  if (*gesture_->before.course != course()) history_.record(gesture_->label, std::move(gesture_->before), course());
  gesture_.reset();
}

void Document::cancel() {
  if (!gesture_) return;
  if (present_.course != gesture_->before.course) courseChanged();
  present_ = std::move(gesture_->before);
  gesture_.reset();
}

Result<Notes> Document::apply(Text label, const Edit& edit) {
  begin(label);
  Result<Notes> done = preview(edit);
  commit();
  return done;
}

void Document::undo() {
  commit();
  history_.undo(present_);
  courseChanged();
}

void Document::redo() {
  commit();
  history_.redo(present_);
  courseChanged();
}

bool Document::modified() const {
  if (!modified_) modified_ = !saved_ || (saved_ != present_.course && *saved_ != course());
  return *modified_ || fileLost_;
}

void Document::markSavedAs(std::shared_ptr<const Course> course) {
  saved_ = std::move(course);
  fileLost_ = false;
  modified_.reset();
}

}  // namespace chicane
