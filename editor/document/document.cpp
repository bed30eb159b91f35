#include "editor/document/document.h"

#include "editor/document/ranges.h"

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

void Document::select(const IdSet& ids) {
  IdSet existing;
  forEachIdList(course(), [&](const auto& items) {
    for (const auto& item : items) {
      if (ids.contains(item.id)) existing.insert(item.id);
    }
  });
  present_.selection = std::move(existing);
}

void Document::begin(Text label) {
  commit();
  gesture_ = {label, present_};
}

Result<> Document::preview(const Edit& edit) {
  if (!gesture_) return {};
  const Course& before = *gesture_->before.course;
  Course edited = before;
  IdSet selection = gesture_->before.selection;
  Result<> done = attempt([&] {
    orRefuse(edit(edited, selection));
    assignIds(edited);
    orRefuse(checkRanges(before, edited));
    orRefuse(checkLimits(edited));
  });
  if (!done) return done;
  if (edited != course()) {
    present_.course = std::make_shared<const Course>(std::move(edited));
    courseChanged();
  }
  select(selection);
  return {};
}

void Document::commit() {
  if (!gesture_) return;
  if (*gesture_->before.course != course()) history_.record(gesture_->label, std::move(gesture_->before));
  gesture_.reset();
}

void Document::cancel() {
  if (!gesture_) return;
  if (present_.course != gesture_->before.course) courseChanged();
  present_ = std::move(gesture_->before);
  gesture_.reset();
}

Result<> Document::apply(Text label, const Edit& edit) {
  begin(label);
  Result<> done = preview(edit);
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
