#include "editor/document/commands/recovery_commands.h"

#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

using LostWorkList = std::shared_ptr<const std::vector<LostWork>>;

void recover(Application& app, const LostWork& work) {
  OpenCourse* open = app.tabs.find(placeOfFile(work.file.path));
  // Newer work in a tab of that file is never replaced: the lost work is then an untitled course beside it.
  const bool isTaken = open != nullptr && open->document.modified();
  if (open != nullptr && (!isTaken || open->isGame())) {
    app.tabs.show(*open);
    app.prompts.dialog = Dialog::none;
    open->storage.attach(work.file);
    open->apply("Recover"_tr, [&](Course& course) { course = *work.course; });
  } else {
    open = &app.tabs.open(*work.course, isTaken ? FileOnDisk() : work.file);
  }
  open->document.markSavedAs(nullptr);
  open->savesWithGame = true;
  const auto writeCopy = [write = open->recovery.prepareCopy(open->document, open->storage.file())](Progress&) {
    return write();
  };
  // The old copy goes only once the new one is safe.
  const auto discardOld = [work](const Result<>& written) {
    if (written) work.discard();
  };
  app.prompts.waiting.start("Recovering…"_tr, writeCopy, discardOld, OnCancel::refuse);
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
    question.answers = {{"Recover"_tr, thenTheRest([&app, &work] { recover(app, work); })},
                        {"Discard"_tr, thenTheRest([&work] { work.discard(); })},
                        later};
  } else {
    question.title = "Unsaved work cannot be recovered"_tr;
    question.lines.push_back(work.course.error());
    question.answers = {{"Set it aside"_tr, thenTheRest([&app, &work] { setAside(app.prompts, work); })}, later};
  }
  app.prompts.ask(std::move(question));
}

/// One question for the tabs of an editor that had several.
void offerAll(Application& app, const LostWorkList& all) {
  constexpr std::size_t mostListed = 8;
  Question question{"Recover unsaved work?"_tr, {"Chicane ended before your changes to these were saved:"_tr}};
  for (const LostWork& work : std::span(*all).first(std::min(mostListed, all->size())))
    question.lines.push_back(nameOf(work));
  if (all->size() > mostListed) question.lines.push_back("And {} more."_tr(all->size() - mostListed));
  const auto recoverAll = [&app, all] {
    std::set<Path> games;
    for (const LostWork& work : *all) {
      // The newest copy comes first, and a game has only one tab.
      if (!work.course->game.isGameItself || games.insert(work.file.path).second) {
        recover(app, work);
      } else {
        app.prompts.showWarnings(
            {"An older copy of {} is left. File > Recover unsaved work offers it."_tr(nameOf(work))});
      }
    }
  };
  question.answers = {
      {"Recover all"_tr, recoverAll}, {"One by one"_tr, [&app, all] { offerFrom(app, all, 0); }}, {"Ask next time"_tr}};
  app.prompts.ask(std::move(question));
}

void offer(Application& app, const LostWorkList& all) {
  const bool areAllWhole = std::ranges::all_of(*all, [](const LostWork& work) { return work.course.has_value(); });
  all->size() > 1 && areAllWhole ? offerAll(app, all) : offerFrom(app, all, 0);
}

}  // namespace

void offerLostWork(Application& app, const Message& noticeIfNone) {
  const auto find = [folder = app.host.stateFolder](Progress&) { return findLostWork(folder); };
  app.prompts.waiting.start("Looking for unsaved work…"_tr, find, [&app, noticeIfNone](std::vector<LostWork> found) {
    if (found.empty() && !noticeIfNone.empty()) app.prompts.showNotice(noticeIfNone);
    offer(app, std::make_shared<const std::vector<LostWork>>(std::move(found)));
  });
}

}  // namespace chicane
