#include "tests/editor/document/desk.h"

#include <cstdlib>

#include "editor/document/jobs/thread_executor.h"

namespace chicane::test {

Desk::Desk(const std::shared_ptr<const TempFolder>& folder, std::optional<double> patience)
    : Home{folder},
      Application({.settingsFolder = *folder / ".settings",
                   .stateFolder = *folder / ".state",
                   .dataFolder = *folder / ".data",
                   .executor =
                       [this, threads = threadExecutor()](std::function<void()> task) {
                         if (!jobsHeld) threads(std::move(task));
                       },
                   .patience = patience}) {
#ifndef _WIN32
  ::setenv("HOME", home->path().string().c_str(), 1);
#endif
  host.clipboard = [this] { return clipboardText; };
  host.setClipboard = [this](const std::string& words) { clipboardText = words; };
  settings.language = "en";
}

std::string Desk::noticesOf(NoticeKind kind) const {
  std::string lines;
  for (const Notice& notice : prompts.notices) {
    if (notice.kind == kind) lines += notice.text.english() + "\n";
  }
  return lines;
}

void Desk::rename(const std::string& name) {
  must(document.apply("Name"_tr, [&](Course& edited) { edited.name = name; }));
}

void Desk::answer(std::string_view label) {
  INFO("the answer " << label);
  REQUIRE_FALSE(prompts.questions.empty());
  const std::vector<Answer> answers = prompts.questions.front().answers;
  prompts.questions.pop_front();
  const auto found = std::ranges::find(answers, label, [](const Answer& each) { return each.label.pattern; });
  REQUIRE(found != answers.end());
  if (found->run) found->run();
}

void Desk::choose(const Path& path) {
  REQUIRE(prompts.fileRequest.has_value());
  std::exchange(prompts.fileRequest, std::nullopt)->chosen(path);
}

void Desk::saveTo(const Path& path) {
  makeFolders(path.parent());
  run("save-as");
  choose(path);
  REQUIRE(errors().empty());
}

void Desk::wait(double seconds) {
  constexpr double longestSleep = 0.5;
  for (const double end = now() + seconds; now() < end;) update(std::min(end, now() + longestSleep));
}

void Desk::finishExports() {
  exports.job.wait();
  update(now());
}

}  // namespace chicane::test
