#include "editor/document/application.h"

#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {

Application::Application(Host system)
    : host(std::move(system)),
      settings(loadSettings(host.settingsFolder)),
      jobs(host.executor, host.wake),
      current_(std::make_unique<OpenCourse>(host.stateFolder, prompts, jobs)) {}

void Application::chooseFile(FileRequest request) {
  if (host.showFileDialog) return host.showFileDialog(std::move(request));
  prompts.fileRequest = std::move(request);
}

bool Application::watchFiles() {
  constexpr double secondsBetweenLooks = 0.4;
  OpenCourse& open = current();
  if (now_ - watchedAt_ < secondsBetweenLooks || open.document.inGesture()) return false;
  watchedAt_ = now_;
  const bool imagesChanged = assets.forgetChangedFiles();
  if (imagesChanged) {
    ++imagesRevision_;
    open.analysis.checkAgain();
  }
  const bool courseChanged = prompts.questions.empty() && open.storage.noticeChange();
  if (courseChanged) takeOutsideChange(open);
  return imagesChanged || courseChanged;
}

bool Application::watchProgress() {
  const std::shared_ptr<Job> job = jobs.labelledJob();
  const std::optional<double> progress = job ? std::optional(job->progress.done.load()) : std::nullopt;
  return std::exchange(shownProgress_, progress) != progress;
}

bool Application::update(double time) {
  now_ = time;
  OpenCourse& open = current();
  bool changed = prompts.expireNotices(now_, open.document.revision());
  changed |= watchFiles();
  changed |= open.update(now_);
  changed |= showFinishedExports(*this);
  changed |= watchProgress();
  if (open.conversionWanted) changed |= offerConversion(open);
  return changed;
}

}  // namespace chicane
