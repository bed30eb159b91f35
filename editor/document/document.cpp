#include "editor/document/document.h"

#include <atomic>
#include <utility>

#include "core/course/item_kinds.h"
#include "core/course/sharing.h"

namespace chicane {

namespace {

bool isSameGameFile(const Course& a, const Course& b) {
  return a.game.isSet() && a.game.path == b.game.path && a.game.isGameItself == b.game.isGameItself;
}

/// A course that was read from a file comes without its game.
void keepGameOf(const Course& before, Course& edited) {
  if (!edited.game.value && isSameGameFile(edited, before)) followGame(edited, before.game.value);
}

}  // namespace

Result<PreparedEdit> prepareEdit(const Course& before, const Edit& edit) {
  Course course = before;
  Result<EditOutcome> outcome = edit.applyTo(course);
  if (!outcome) return failure(std::move(outcome.error()));
  keepGameOf(before, course);
  auto track = std::make_shared<const Track>(std::move(course));
  // Or the first frame that shows it would lay them.
  track->quads();
  return PreparedEdit{std::move(track), std::move(*outcome)};
}

void Document::reset(Course course) {
  assignIds(course);
  gesture_.reset();
  history_.clear();
  present_ = {std::make_shared<const Course>(std::move(course)), {}};
  markSaved();
  courseChanged();
}

void Document::courseChanged() {
  static std::atomic<int> lastRevision = 0;
  revision_ = ++lastRevision;
  if (track_) earlierQuads_ = track_->laidQuads();
  track_.reset();
  modified_.reset();
}

void Document::replaceCourse(std::shared_ptr<const Course> course) {
  const std::shared_ptr<const Course> old = std::exchange(present_.course, std::move(course));
  courseChanged();
  if (onGameChange && isSameGameFile(*old, *present_.course) && old->game.value != present_.course->game.value)
    onGameChange();
}

void Document::followGame(const std::shared_ptr<const Game>& game) {
  if (course().game.value == game) return;
  commit();
  present_.course = std::make_shared<const Course>(withGame(course(), game));
  courseChanged();
}

const std::shared_ptr<const Track>& Document::sharedTrack() const {
  if (!track_) track_ = std::make_shared<const Track>(present_.course, std::exchange(earlierQuads_, {}));
  return track_;
}

void Document::select(const IdSet& ids) { present_.selection = existingItems(course(), ids); }

void Document::begin(Text label) {
  commit();
  gesture_ = {label, {present_.course, present_.selection}};
}

Result<Notes> Document::preview(const Edit& edit) {
  if (!gesture_) return {};
  Course edited = *gesture_->before.course;
  Result<EditOutcome> outcome = edit.applyTo(edited);
  if (!outcome) return failure(std::move(outcome.error()));
  keepGameOf(course(), edited);
  if (edited != course()) replaceCourse(std::make_shared<const Course>(std::move(edited)));
  select(outcome->selection.value_or(gesture_->before.selection));
  return std::move(outcome->notes);
}

void Document::commit() {
  if (!gesture_) return;
  gesture_->before.gameBeyond = course().game.value;
  if (*gesture_->before.course != course()) history_.record(gesture_->label, std::move(gesture_->before), course());
  gesture_.reset();
}

void Document::cancel() {
  if (!gesture_) return;
  Snapshot before = std::move(gesture_->before);
  gesture_.reset();
  present_.selection = std::move(before.selection);
  if (present_.course != before.course) replaceCourse(std::move(before.course));
}

bool Document::inHeavyGesture() const {
  constexpr std::size_t manyItems = 20'000;
  std::size_t items = 0;
  forEachItemKind([&](auto kind) { items += kind.of(course()).size(); });
  return inGesture() && items >= manyItems;
}

Result<Notes> Document::apply(Text label, const Edit& edit, JointStep joint) {
  begin(label);
  if (gesture_) gesture_->before.joint = joint;
  Result<Notes> done = preview(edit);
  commit();
  return done;
}

void Document::take(Text label, const PreparedEdit& edit) {
  begin(label);
  const std::shared_ptr<const Course>& edited = edit.track->sharedCourse();
  if (*edited != course()) replaceCourse(edited);
  if (present_.course == edited) track_ = edit.track;
  select(edit.outcome.selection.value_or(selection()));
  commit();
}

void Document::stepTo(const Snapshot* next, void (History::*step)(Snapshot&)) {
  if (next == nullptr) return;
  const std::shared_ptr<const Course> left = present_.course;
  std::shared_ptr<const Course> reached = next->course;
  if (isSameGameFile(*reached, *left) && left->game.value) {
    std::shared_ptr<const Game> game = left->game.value;
    if (reached->game.value && next->gameBeyond && reached->game.value != next->gameBeyond)
      game = std::make_shared<const Game>(withSameChanges(*game, *next->gameBeyond, *reached->game.value));
    reached = std::make_shared<const Course>(withGame(*reached, std::move(game)));
  }
  present_.gameBeyond = reached->game.value;
  present_.joint = next->joint;
  (history_.*step)(present_);
  present_.course = left;
  replaceCourse(std::move(reached));
}

void Document::undo() {
  commit();
  stepTo(history_.nextUndo(), &History::undo);
}

void Document::redo() {
  commit();
  stepTo(history_.nextRedo(), &History::redo);
}

bool Document::modified() const {
  const auto differsFromSaved = [&] {
    // What a course has from its game is the game's to save.
    if (isSameGameFile(*saved_, course()) && !course().game.isGameItself)
      return withGame(*saved_, course().game.value) != course();
    return *saved_ != course();
  };
  if (!modified_) modified_ = !saved_ || (saved_ != present_.course && differsFromSaved());
  return *modified_ || fileLost_;
}

void Document::markSavedAs(std::shared_ptr<const Course> course) {
  saved_ = std::move(course);
  fileLost_ = false;
  modified_.reset();
}

}  // namespace chicane
