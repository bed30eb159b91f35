#include "tests/editor/document/desk.h"

#include <cstdlib>

namespace chicane::test {

Desk::Desk(const std::shared_ptr<const TempFolder>& folder)
    : Home{folder}, Workspace({*folder / ".settings", *folder / ".state", *folder / ".data"}) {
  ::setenv("HOME", home->path().c_str(), 1);
  host.clipboard = [this] { return clipboard; };
  host.setClipboard = [this](const std::string& words) { clipboard = words; };
  settings.language = "en";
}

std::string Desk::errors() const {
  std::string lines;
  for (const Notice& notice : notices) {
    if (notice.error) lines += notice.text.english() + "\n";
  }
  return lines;
}

void Desk::rename(const std::string& name) {
  must(document.apply("Name"_tr, [&](Course& edited) { edited.name = name; }));
}

void Desk::answer(std::string_view label) {
  INFO("the answer " << label);
  REQUIRE_FALSE(questions.empty());
  const std::vector<Answer> answers = questions.front().answers;
  questions.pop_front();
  const auto found = std::ranges::find(answers, label, [](const Answer& each) { return each.label.pattern; });
  REQUIRE(found != answers.end());
  if (found->run) found->run();
}

void Desk::choose(const Path& path) {
  REQUIRE(fileRequest.has_value());
  std::exchange(fileRequest, std::nullopt)->chosen(path);
}

void Desk::saveTo(const Path& path) {
  std::filesystem::create_directories(path.parent_path());
  run("save-as");
  choose(path);
  REQUIRE(errors().empty());
}

void Desk::wait(double seconds) {
  constexpr double longestSleep = 0.5;
  for (const double end = now() + seconds; now() < end;) update(std::min(end, now() + longestSleep));
}

}  // namespace chicane::test
