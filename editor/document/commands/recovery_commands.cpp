#include "editor/document/commands/recovery_commands.h"

#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

using LostWorkList = std::shared_ptr<const std::vector<LostWork>>;

void recover(OpenCourse& open, const LostWork& work) {
  open.storage.attach(work.file);
  open.startOn(*work.course);
  open.document.markSavedAs(nullptr);
  // The old copy goes only once the new one is safe.
  if (open.recovery.writeNow(open.document, work.file)) work.discard();
}

Message nameOf(const LostWork& work) {
  if (!work.file.path.empty()) return Message::verbatim(work.file.path.string());
  if (work.course && !work.course->name.empty()) return Message::verbatim(work.course->name);
  return "an untitled course"_tr;
}

void setAside(Prompts& prompts, const LostWork& work) {
  const Result<Path> kept = work.setAside();
  if (!kept) return prompts.showError(kept.error());
  prompts.showWarnings({"The damaged copy is kept as {}."_tr(kept->string())});
}

void offerFrom(Application& app, const LostWorkList& all, std::size_t index) {
  if (index == all->size()) return;
  const LostWork& work = (*all)[index];
  // Each answer holds the list, and so `work` and the locks.
  const auto thenTheRest = [&app, all, index](const std::function<void()>& step) {
    return [&app, all, index, step] {
      step();
      offerFrom(app, all, index + 1);
    };
  };
  const Answer later{"Ask next time"_tr, thenTheRest([] {})};
  Question question{"Recover unsaved work?"_tr,
                    {"Chicane ended before your changes to {} were saved."_tr(nameOf(work))}};
  if (work.course) {
    if (app.current().document.modified())
      question.lines.emplace_back("Recovering it closes the open course, and asks first whether to save that."_tr);
    const auto recoverIt = thenTheRest([&app, &work] { recover(app.current(), work); });
    question.answers = {{"Recover"_tr, [&app, recoverIt] { afterSaving(app, recoverIt); }},
                        {"Discard"_tr, thenTheRest([&work] { work.discard(); })},
                        later};
  } else {
    question.title = "Unsaved work cannot be recovered"_tr;
    question.lines.push_back(work.course.error());
    question.answers = {{"Set it aside"_tr, thenTheRest([&app, &work] { setAside(app.prompts, work); })}, later};
  }
  app.prompts.ask(std::move(question));
}

}  // namespace

bool offerLostWork(Application& app) {
  const auto all = std::make_shared<const std::vector<LostWork>>(app.current().recovery.findLostWork());
  offerFrom(app, all, 0);
  return !all->empty();
}

}  // namespace chicane
