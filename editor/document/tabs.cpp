#include "editor/document/tabs.h"

#include <algorithm>

namespace chicane {
namespace {

bool holdsNothingToLose(const OpenCourse& open) {
  const History& history = open.document.history();
  return open.storage.path().empty() && !open.document.modified() && !history.undoLabel() && !history.redoLabel();
}

}  // namespace

Tabs::Tabs(Path stateFolder, Prompts& prompts, JobRunner& jobs)
    : stateFolder_(std::move(stateFolder)), prompts_(prompts), jobs_(jobs) {
  current_ = &add(0);
}

OpenCourse& Tabs::add(std::size_t index) {
  auto made = std::make_unique<OpenCourse>(stateFolder_, prompts_, jobs_);
  OpenCourse& added = **tabs_.insert(tabs_.begin() + static_cast<std::ptrdiff_t>(index), std::move(made));
  added.document.onGameChange = [this, &added] { spreadGameOf(added); };
  return added;
}

std::size_t Tabs::indexOf(const OpenCourse& open) const {
  return std::ranges::find(tabs_, &open, &std::unique_ptr<OpenCourse>::get) - tabs_.begin();
}

std::vector<OpenCourse*> Tabs::all() const {
  std::vector<OpenCourse*> tabs;
  std::ranges::transform(tabs_, std::back_inserter(tabs), &std::unique_ptr<OpenCourse>::get);
  return tabs;
}

OpenCourse* Tabs::find(const std::string& place) const {
  const auto found = std::ranges::find_if(tabs_, [&](const auto& tab) { return tab->storage.place() == place; });
  return place.empty() || found == tabs_.end() ? nullptr : found->get();
}

OpenCourse* Tabs::gameOf(const OpenCourse& open) const {
  OpenCourse* const game = find(open.isGame() ? open.storage.place() : open.course().game.path);
  return game != nullptr && game->isGame() ? game : nullptr;
}

std::vector<OpenCourse*> Tabs::coursesOf(const OpenCourse& game) const {
  std::vector<OpenCourse*> courses = all();
  std::erase_if(courses, [&](const OpenCourse* tab) { return tab->course().game.path != game.storage.place(); });
  return courses;
}

void Tabs::show(OpenCourse& open) {
  if (&open == current_) return;
  current_->document.commit();
  current_->play.stop();
  current_ = &open;
  open.board.lookAtFiles();
}

OpenCourse& Tabs::open(Course course, FileOnDisk file) {
  OpenCourse& tab = holdsNothingToLose(*current_) ? *current_ : add(tabs_.size());
  show(tab);
  // These are about the course before.
  prompts_.notices.clear();
  prompts_.dialog = Dialog::none;
  prompts_.fileRequest.reset();
  tab.storage.attach(std::move(file));
  tab.startOn(std::move(course));
  bindGames();
  return tab;
}

OpenCourse& Tabs::openBehind(Course course, FileOnDisk file) {
  OpenCourse& tab = add(tabs_.size());
  tab.storage.attach(std::move(file));
  tab.startOn(std::move(course));
  bindGames();
  return tab;
}

void Tabs::close(OpenCourse& open) {
  const std::size_t index = indexOf(open);
  if (index == tabs_.size()) return;
  open.recovery.clear();
  open.play.stop();
  closed_.push_back(std::move(tabs_[index]));
  tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(index));
  if (tabs_.empty()) add(0).startOn({.route = Route::ofPoints({})});
  if (current_ == &open) current_ = tabs_[std::max<std::size_t>(index, 1) - 1].get();
}

void Tabs::spreadGameOf(const OpenCourse& changed) const {
  OpenCourse* const game = gameOf(changed);
  if (game == nullptr || changed.game() == nullptr) return;
  game->document.followGame(changed.course().game.value);
  for (OpenCourse* const course : coursesOf(*game)) {
    if (course->game() != nullptr) course->document.followGame(changed.course().game.value);
  }
}

Result<> Tabs::bindToGame(OpenCourse& open) {
  if (gameOf(open) == nullptr) {
    Result<CourseOnDisk> read = readCourseFile(open.course().game.path);
    if (!read) return failure(read.error());
    if (!read->course.game.isGameItself) return failure("{} is not a game."_tr(open.course().game.path));
    OpenCourse& added = add(indexOf(open));
    added.storage.attach(read->file);
    added.startOn(std::move(read->course));
    prompts_.showWarnings(read->notes);
  }
  const std::shared_ptr<const Game>& game = gameOf(open)->course().game.value;
  Course tried = open.course();
  if (Result<> fits = bindGame(tried, game); !fits && open.game() == nullptr) return fits;
  open.document.followGame(game);
  return {};
}

bool Tabs::bindGames(bool retry) {
  bool changed = false;
  for (OpenCourse* const tab : all()) {
    const OpenCourse* const game = gameOf(*tab);
    if (tab->course().game.path.empty() || (game != nullptr && game->game() == tab->game())) {
      tab->gameTrouble = {};
      continue;
    }
    const bool hadTrouble = !tab->gameTrouble.empty();
    if (hadTrouble && !retry) continue;
    const Result<> bound = bindToGame(*tab);
    tab->gameTrouble = bound ? Message() : bound.error();
    changed |= bound || !hadTrouble;
    if (!bound && !hadTrouble)
      prompts_.showError(
          "The course's game cannot be used, so it shows the default settings. Saving loses nothing. {}"_tr(
              bound.error()));
  }
  return changed;
}

}  // namespace chicane
