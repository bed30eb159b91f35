#include "editor/document/application.h"

#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/reload_commands.h"
#include "editor/document/commands/save_commands.h"

namespace chicane {

Application::Application(Host system)
    : host(std::move(system)),
      settings(loadSettings(host.settingsFolder)),
      jobs(host.executor, host.wake, host.giveWay) {}

void Application::chooseFile(FileRequest request) {
  if (host.showFileDialog) return host.showFileDialog(std::move(request));
  prompts.fileRequest = std::move(request);
}

FileTime Application::watchedTimeOf(const Path& file) {
  watchedFile_ = file;
  return watchedTime_ = modifiedTime(file);
}

void Application::noteChangedImages() {
  ++imagesRevision_;
  for (OpenCourse* const tab : tabs.all()) {
    tab->analysis.checkAgain();
    tab->board.checkAgain();
  }
}

bool Application::watchFiles() {
  constexpr double secondsBetweenLooks = 0.4;
  OpenCourse& open = current();
  if (now_ - watchedAt_ < secondsBetweenLooks || open.document.inGesture()) return false;
  watchedAt_ = now_;
  const bool imagesChanged = assets.forgetChangedFiles();
  if (imagesChanged) noteChangedImages();
  open.board.lookAtFiles();
  bool changed = tabs.bindGames(true) || imagesChanged;
  const FileTime before = watchedTime_;
  changed |= watchedTimeOf(watchedFile_) != before;
  for (OpenCourse* const tab : tabs.all()) {
    if (!prompts.questions.empty() || prompts.waiting.active() || !tab->storage.noticeChange()) continue;
    takeOutsideChange(*tab);
    changed = true;
  }
  return changed;
}

bool Application::watchProgress() {
  const std::shared_ptr<Job> job = jobs.labelledJob();
  const std::optional<double> progress = job ? std::optional(job->progress.done.load()) : std::nullopt;
  return std::exchange(shownProgress_, progress) != progress;
}

bool Application::updateBoard() {
  OpenCourse& open = current();
  return open.isGame() &&
         open.board.update(open.course().game.value, open.storage.path(), [&](const std::string& path) {
           const OpenCourse* const tab = tabs.find(path);
           return tab != nullptr ? tab->document.sharedCourse() : nullptr;
         });
}

bool Application::update(double time) {
  now_ = time;
  for (const auto& [project, files] : std::exchange(savedProjects, {})) handOver(files);
  if (!prompts.waiting.active()) tabs.dropClosed();
  bool changed = prompts.waiting.update();
  // The frame that takes up a large course has enough to do, without reading its file again.
  if (changed) watchedAt_ = now_;
  OpenCourse& open = current();
  changed |= prompts.expireNotices(now_, open.document.revision());
  // The rest may change the tabs, and would take a save that is under way for another program's.
  if (prompts.waiting.active()) return changed;
  changed |= watchFiles();
  changed |= tabs.bindGames();
  for (OpenCourse* const tab : tabs.all()) changed |= tab->update(now_, tab == &open);
  changed |= updateBoard();
  if (!prompts.waiting.active()) changed |= showFinishedExports(*this);
  changed |= watchProgress();
  changed |= ownGame.update();
  return changed;
}

}  // namespace chicane
