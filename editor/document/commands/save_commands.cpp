#include "editor/document/commands/save_commands.h"

#include <algorithm>

#include "core/course/sharing.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/browser_commands.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/stage_commands.h"
#include "editor/document/storage/moved_images.h"

namespace chicane {
namespace {

using Next = std::function<void()>;

/// One save. `write` may run on any thread, because it has a copy of the tab's storage.
struct Saving {
  Course course;
  Path path;
  Storage storage;
  WriteFault fault;
  bool imagesMoved = false;
  Result<> outcome{};
  /// Perhaps too late to keep the file from being written.
  bool wasCancelled = false;

  void write(Progress* progress) {
    if (outcome) outcome = storage.save(course, path, fault, progress);
    wasCancelled = isCancelled(progress);
  }
};

Saving beginSaving(const Application& app, OpenCourse& open, const Path& path) {
  open.document.commit();
  Saving saving{open.course(), path, open.storage, app.host.saveFault};
  const Path& before = open.storage.path();
  saving.imagesMoved = followMovedImages(saving.course, open.storage.pathsSoFar(), path) > 0;
  if (!before.empty() && before != path) {
    followMovedGame(saving.course, open.storage.pathsSoFar(), path);
    if (!open.isGame()) saving.outcome = moveTargets(saving.course, before, path, Approvals(app.host.stateFolder));
  }
  if (const OpenCourse* const other = app.tabs.find(placeOfFile(path)); other != nullptr && other != &open)
    saving.outcome = failure("{} is open in another tab. Close that first."_tr(other->title()));
  return saving;
}

/// A failure is shown, and gives false.
bool endSaving(Application& app, OpenCourse& open, const Saving& saving) {
  const std::string placeBefore = open.storage.place();
  const std::vector<OpenCourse*> ownCourses = open.isGame() ? app.tabs.coursesOf(open) : std::vector<OpenCourse*>();
  open.storage = saving.storage;
  if (!saving.outcome) {
    app.prompts.showError("Not saved. {}"_tr(saving.outcome.error()));
    return false;
  }
  if (saving.course != open.course()) open.apply("Update paths"_tr, [&](Course& edited) { edited = saving.course; });
  open.document.markSaved();
  open.recovery.clear();
  open.savesWithGame = false;
  if (open.storage.place() != placeBefore) {
    for (OpenCourse* const own : ownCourses)
      own->apply("Update paths"_tr, [&](Course& edited) { edited.game.path = open.storage.place(); });
    app.tabs.bindGames();
    listInItsGame(app, open);
  }
  rememberFile(app, open);
  if (saving.imagesMoved)
    app.prompts.showNotice("Images that had moved with the course are now taken from its new folder."_tr);
  return true;
}

void reportSaved(Application& app, const std::vector<OpenCourse*>& saved) {
  if (saved.empty()) return;
  app.prompts.showNotice(saved.size() == 1 ? "Saved {}."_tr(saved.front()->title())
                                           : "Saved {} files."_tr(saved.size()));
  exportAfterSave(app, saved);
}

/// Tabs that are saved one after the other, and no further than one that is not saved.
struct SaveQueue {
  std::vector<OpenCourse*> remaining;
  /// Runs when all are saved.
  Next next;
  std::vector<OpenCourse*> saved{};

  OpenCourse& first() const { return *remaining.front(); }
  SaveQueue afterFirst() const {
    SaveQueue rest = *this;
    rest.saved.push_back(&first());
    rest.remaining.erase(rest.remaining.begin());
    return rest;
  }
};

void saveEach(Application& app, const SaveQueue& queue);

void reportStopped(Application& app, const SaveQueue& queue) {
  if (queue.saved.empty()) return;
  reportSaved(app, queue.saved);
  Notes left;
  for (const OpenCourse* const tab : queue.remaining)
    left.push_back("{} has changes that are not saved."_tr(tab->title()));
  app.prompts.showWarnings(left);
}

/// As `writeToFile`, for a save that the user has asked for and waits for. The rest of the queue follows.
void saveFirstTo(Application& app, const SaveQueue& queue, const Path& path) {
  OpenCourse& open = queue.first();
  const auto write = [begun = beginSaving(app, open, path)](Progress& progress) {
    Saving saving = begun;
    saving.write(&progress);
    return saving;
  };
  const auto end = [&app, &open, queue](const Saving& saving) {
    if (saving.wasCancelled && !saving.outcome) {
      app.prompts.showNotice("Not saved. {}"_tr(saving.outcome.error()));
      return reportStopped(app, queue);
    }
    if (!endSaving(app, open, saving)) return reportStopped(app, queue);
    if (saving.wasCancelled) return reportStopped(app, queue.afterFirst());
    const OpenCourse* const game = app.tabs.gameOf(open);
    if (app.host.handOver)
      app.savedProjects[(game != nullptr ? *game : open).storage.path()] = filesOfProject(app, open);
    saveEach(app, queue.afterFirst());
  };
  app.prompts.waiting.start("Saving {}…"_tr(path.name()), write, end, OnCancel::takeOutcome);
}

/// Shows the tab, and asks where it is to go.
void choosePlace(Application& app, OpenCourse& open, const std::function<void(const Path&)>& chosen) {
  app.tabs.show(open);
  const std::string_view ending = open.isGame() ? gameEnding : courseEnding;
  app.chooseFile({open.isGame() ? "Save the game"_tr : "Save the course"_tr,
                  FileUse::save,
                  {ending},
                  usualFolder(app) / usualStem(open).append(ending),
                  chosen});
}

/// Asks first about each file that has no name yet, or has changed on disk.
void saveEach(Application& app, const SaveQueue& queue) {
  if (queue.remaining.empty()) return queue.next();
  OpenCourse& open = queue.first();
  const auto writeElsewhere = [&app, &open, queue] {
    choosePlace(app, open, [&app, queue](const Path& path) { saveFirstTo(app, queue, path); });
  };
  if (open.storage.path().empty()) return writeElsewhere();
  const auto write = [&app, queue, path = open.storage.path()] { saveFirstTo(app, queue, path); };
  if (!open.storage.changedOutside()) return write();
  Question question{"The file has changed on disk"_tr,
                    {"Another program has changed {} since it was opened here."_tr(open.title()),
                     "If you overwrite it, that version is kept under File > Earlier versions."_tr},
                    {{"Overwrite"_tr, write}, {"Cancel"_tr, [&app, queue] { reportStopped(app, queue); }}}};
  if (!open.isGame()) question.answers.insert(question.answers.begin(), {"Save as…"_tr, writeElsewhere});
  app.prompts.ask(std::move(question));
}

void saveAndExport(Application& app, const std::vector<OpenCourse*>& tabs, const Next& next = {}) {
  app.prompts.notices.clear();
  const auto finish = [&app, tabs, next] {
    reportSaved(app, tabs);
    if (next) next();
  };
  saveEach(app, {tabs, finish});
}

std::vector<OpenCourse*> unsavedAmong(std::vector<OpenCourse*> tabs) {
  for (OpenCourse* const tab : tabs) tab->document.commit();
  std::erase_if(tabs, [](const OpenCourse* tab) { return !tab->document.modified(); });
  return tabs;
}

/// With the games of these courses, and what must be saved with those games.
std::vector<OpenCourse*> withTheirGames(const Application& app, std::vector<OpenCourse*> tabs) {
  for (const OpenCourse* const tab : std::vector(tabs)) {
    OpenCourse* const game = app.tabs.gameOf(*tab);
    if (game == nullptr) continue;
    std::vector<OpenCourse*> others = app.tabs.coursesOf(*game);
    std::erase_if(others, [](const OpenCourse* course) { return !course->savesWithGame; });
    others.push_back(game);
    for (OpenCourse* const other : unsavedAmong(others)) {
      if (std::ranges::count(tabs, other) == 0) tabs.push_back(other);
    }
  }
  return tabs;
}

}  // namespace

void rememberFile(Application& app, const OpenCourse& open) {
  // A game's stages would push all else off the list.
  const OpenCourse* const game = app.tabs.gameOf(open);
  app.settings.noteRecent((game != nullptr ? *game : open).storage.path());
  saveSettings(app.settings, app.host.settingsFolder);
}

bool writeToFile(Application& app, OpenCourse& open, const Path& path) {
  Saving saving = beginSaving(app, open, path);
  saving.write(nullptr);
  return endSaving(app, open, saving);
}

void afterSaving(Application& app, const std::vector<OpenCourse*>& tabs, const Next& next) {
  const auto again = [&app, tabs, next] { afterSaving(app, tabs, next); };
  if (app.exports.pending) {
    app.exports.next = again;
    return;
  }
  const std::vector<OpenCourse*> unsaved = unsavedAmong(tabs);
  if (unsaved.empty()) return next();

  constexpr std::size_t mostNamed = 8;
  Question question{"Save your changes?"_tr};
  for (const OpenCourse* const tab : std::span(unsaved).first(std::min(mostNamed, unsaved.size())))
    question.lines.push_back("{} has changes that are not saved."_tr(tab->title()));
  if (unsaved.size() > mostNamed) question.lines.push_back("So have {} more."_tr(unsaved.size() - mostNamed));
  const auto leavesGameBehind = [&](const OpenCourse* tab) {
    return tab->savesWithGame && std::ranges::count(tabs, app.tabs.gameOf(*tab)) == 0;
  };
  if (std::ranges::any_of(unsaved, leavesGameBehind))
    question.lines.push_back("Some belong to a change of the game. Without them, the course no longer matches it."_tr);
  question.answers = {{unsaved.size() == 1 ? "Save"_tr : "Save all"_tr,
                       [&app, unsaved, again] { saveAndExport(app, withTheirGames(app, unsaved), again); }},
                      {"Don't save"_tr, next},
                      {"Cancel"_tr}};
  app.prompts.ask(std::move(question));
}

void save(Application& app) { saveAndExport(app, withTheirGames(app, {&app.current()})); }

void saveWithItsGame(Application& app, OpenCourse& open, const Next& next) {
  std::vector<OpenCourse*> tabs{&open};
  if (OpenCourse* const game = app.tabs.gameOf(open)) {
    tabs = app.tabs.coursesOf(*game);
    tabs.push_back(game);
  }
  app.prompts.notices.clear();
  saveEach(app, {open.storage.path().empty() ? std::vector{&open} : unsavedAmong(tabs), next});
}

void saveAll(Application& app) { saveAndExport(app, unsavedAmong(app.tabs.all())); }

void saveAs(Application& app, OpenCourse& open, const Next& next) {
  choosePlace(app, open, [&app, &open, next](const Path& path) {
    if (!next) app.prompts.notices.clear();
    const Next report = [&app, &open] { reportSaved(app, {&open}); };
    saveFirstTo(app, {{&open}, next ? next : report}, path);
  });
}

}  // namespace chicane
