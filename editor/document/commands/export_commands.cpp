#include "editor/document/commands/export_commands.h"

#include "core/io/export/targets.h"
#include "core/io/game_file.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

constexpr std::size_t mostShown = 8;

ExportTarget targetOf(const ChosenExport& chosen, const Path& courseFile) {
  return targetFor(chosen.format, chosen.options, chosen.path, courseFile);
}

/// Shows why not, if the course is without the game that it names.
bool canExport(Application& app, const OpenCourse& open) {
  if (open.gameTrouble.empty()) return true;
  app.prompts.showError("Nothing is exported without the course's game. {}"_tr(open.gameTrouble));
  return false;
}

std::vector<TargetOutcome> exportCourses(const std::vector<CourseToExport>& courses, const Approvals& approvals,
                                         Progress& progress) {
  Assets assets;
  std::vector<TargetOutcome> outcomes;
  std::set<Path> wholeGames;
  OpenStages openStages;
  for (const CourseToExport& each : courses) {
    if (each.course) openStages[placeOfFile(each.file)] = each.course;
  }
  for (const CourseToExport& each : courses) {
    const Result<LoadedCourse> loaded =
        each.course ? LoadedCourse{*each.course} : loadStage(each.file.string(), each.game, each.gameFile);
    if (!loaded) {
      if (!each.onlyOnSave) outcomes.push_back({.courseFile = each.file, .path = each.file, .message = loaded.error()});
    } else if (!each.onlyOnSave || loaded->course.exportOnSave) {
      std::ranges::move(
          runTargets(Track(loaded->course), assets, each.file, approvals, &progress, &wholeGames, openStages),
          std::back_inserter(outcomes));
    }
    progress.done = static_cast<double>(&each - courses.data() + 1) / static_cast<double>(courses.size());
  }
  return outcomes;
}

void startExports(Application& app, std::vector<CourseToExport> courses, std::vector<Path> declined = {}) {
  app.exports.pending = true;
  app.exports.afterWritten = {};
  app.exports.courses = courses;
  app.exports.declined = std::move(declined);
  app.exports.job.start([courses = std::move(courses), approvals = Approvals(app.host.stateFolder)](
                            Progress& progress) { return exportCourses(courses, approvals, progress); },
                        "Exporting…"_tr);
}

std::vector<CourseToExport> stagesToExport(const Application& app, const OpenCourse& game) {
  std::vector<CourseToExport> stages;
  for (const StageEntry& stage : game.game()->stages) {
    const OpenCourse* const tab = app.tabs.find(stage.path);
    const bool isUsable = tab != nullptr && tab->gameTrouble.empty();
    stages.push_back(
        {stage.path, isUsable ? tab->document.sharedCourse() : nullptr, game.course().game.value, game.storage.path()});
  }
  return stages;
}

Result<> rememberForGame(Application& app, const OpenCourse& game, const ExportTarget& own) {
  OpenCourse& open = app.current();
  const ExportTarget target = targetForGame(own, open.storage.path(), game.storage.path());
  if (!namesItsCourse(target) && !holdsWholeGame(target.format, target.options))
    return failure("For every stage, the path must hold this course's name, {}. Each stage then has its own there."_tr(
        courseStem(open.storage.path())));
  open.apply("Remember an export"_tr, [&](Course& course) { rememberTarget(course, target); });
  const Approvals approvals(app.host.stateFolder);
  Result<> done = approvals.add(target, open.storage.path());
  // A file that is there already is asked about.
  for (const StageEntry& stage : game.game()->stages) {
    if (done && !exists(targetPath(target, stage.path))) done = approvals.add(target, stage.path);
  }
  return done;
}

void finishChosen(Application& app, const ChosenExport& chosen, bool isForGame) {
  const Path& file = app.current().storage.path();
  if (chosen.remember && !isForGame && !file.empty()) {
    const ExportTarget target = targetOf(chosen, file);
    app.current().apply("Remember an export"_tr, [&](Course& course) { rememberTarget(course, target); });
    if (const Result<> added = Approvals(app.host.stateFolder).add(target, file); !added)
      return app.prompts.showError(added.error());
  }
  app.prompts.dialog = Dialog::none;
  if (isForGame) return exportEveryStage(app);
  std::vector<Path> files;
  std::ranges::transform(chosen.made->files, std::back_inserter(files), &ExportFile::path);
  app.handOver(files);
  app.prompts.showNotice("Exported {}."_tr(chosen.path.string()));
  app.prompts.showWarnings(chosen.made->warnings);
}

void writeChosen(Application& app, const ChosenExport& chosen) {
  const Path& file = app.current().storage.path();
  const OpenCourse* const game = chosen.forGame ? app.tabs.gameOf(app.current()) : nullptr;
  if (game != nullptr) {
    if (const Result<> remembered = rememberForGame(app, *game, targetOf(chosen, file)); !remembered)
      return app.prompts.showError(remembered.error());
  }
  const auto write = [made = chosen.made, file](Progress&) { return writeTarget(*made, file); };
  const auto finish = [&app, chosen, isForGame = game != nullptr](const Result<>& written) {
    if (!written) return app.prompts.showError(written.error());
    finishChosen(app, chosen, isForGame);
  };
  app.prompts.waiting.start("Exporting…"_tr, write, finish, OnCancel::refuse);
}

/// A game's export takes one line for all the stages that it writes within the game's folder.
Message lineForApproval(const TargetOutcome& each, bool isForSeveral) {
  if (each.outside) return "{} (outside the course's folder)"_tr(each.path.string());
  if (!isForSeveral || holdsWholeGame(each.target.format, each.target.options) || each.target.gameFolder.empty())
    return Message::verbatim(each.path.string());
  return "{} (for each stage)"_tr((Path(each.target.gameFolder) / each.target.path).string());
}

/// Any answer but Cancel goes on to `next`, if there is one.
void askForApproval(Application& app, const std::vector<TargetOutcome>& unapproved, const std::function<void()>& next) {
  Question question{"Allow these exports?"_tr,
                    {"The course file asks to write these. Files that are there will be replaced."_tr}};
  std::vector<TargetOutcome> shown;
  for (const TargetOutcome& each : unapproved) {
    const Message line = lineForApproval(each, app.exports.courses.size() > 1);
    const bool isListed = std::ranges::count(question.lines, line.english(), &Message::english) > 0;
    if (!isListed && question.lines.size() > mostShown) continue;
    if (!isListed) question.lines.push_back(line);
    shown.push_back(each);
  }

  const auto approve = [&app, shown, next, afterWritten = app.exports.afterWritten](bool outsideToo) {
    return [&app, shown, next, afterWritten, outsideToo] {
      std::vector<Path> declined = app.exports.declined;
      for (const TargetOutcome& each : shown) {
        if (each.outside && !outsideToo) {
          declined.push_back(each.path);
          continue;
        }
        if (const Result<> added = Approvals(app.host.stateFolder).add(each.target, each.courseFile); !added) {
          return app.prompts.showError(added.error());
        }
      }
      startExports(app, app.exports.courses, declined);
      app.exports.next = next;
      app.exports.afterWritten = afterWritten;
    };
  };
  const auto outside = std::ranges::count(shown, true, &TargetOutcome::outside);
  if (outside == 0) {
    question.answers = {{"Allow"_tr, approve(false)}};
  } else {
    // Enter alone must never write outside the folder.
    question.answers = {outside == std::ssize(shown) ? Answer{"Don't export"_tr, next}
                                                     : Answer{"Only inside the folder"_tr, approve(false)},
                        {"Allow all"_tr, approve(true)}};
  }
  question.answers.push_back({"Cancel"_tr});
  app.prompts.ask(std::move(question));
}

}  // namespace

Path usualExportPath(const Application& app, const ExportFormat& format) {
  const bool endingIsShared = std::ranges::count(exportFormats(), format.ending, &ExportFormat::ending) > 1;
  const bool named = (endingIsShared && !format.ending.ends_with(format.name)) || format.ending.empty();
  const GameLink& game = app.current().course().game;
  if (format.name == "html" && game.value) return folderOf(game.path) / gameStem(game.path).append(format.ending);
  std::string kind(format.name);
  if (kind.ends_with("-csv") || kind.ends_with("-png")) kind.resize(kind.size() - 4);
  return usualFolder(app) / (usualStem(app.current()) + (named ? "-" + kind : "")).append(format.ending);
}

void offerExport(Application& app, const ChosenExport& chosen) {
  const Path& file = app.current().storage.path();
  const bool agreed = !file.empty() && Approvals(app.host.stateFolder).has(targetOf(chosen, file), file);
  std::vector<Path> existing;
  for (const ExportFile& made : chosen.made->files) {
    if (const Result<> spared = checkNotACourse(made.path, file); !spared) return app.prompts.showError(spared.error());
    if (!agreed && exists(made.path)) existing.push_back(made.path);
  }
  const auto write = [&app, chosen] { writeChosen(app, chosen); };
  if (existing.empty()) return write();
  if (existing.size() == 1) return app.prompts.askToReplace(existing.front(), write);
  Question question{"Replace the files?"_tr,
                    {"These are in {} already:"_tr(chosen.path.parent().string())},
                    {{"Replace"_tr, write}, {"Cancel"_tr}}};
  for (const Path& each : std::span(existing).first(std::min(mostShown, existing.size())))
    question.lines.push_back(Message::verbatim(each.relativeTo(chosen.path.parent()).string()));
  if (existing.size() > mostShown) question.lines.push_back("And {} more."_tr(existing.size() - mostShown));
  app.prompts.ask(std::move(question));
}

OpenStages openStagesOf(const Tabs& tabs, const OpenCourse& open) {
  OpenStages stages;
  const OpenCourse* const game = tabs.gameOf(open);
  if (game == nullptr) return stages;
  for (const OpenCourse* const tab : tabs.coursesOf(*game)) {
    if (tab->gameTrouble.empty()) stages[tab->storage.place()] = tab->document.sharedCourse();
  }
  return stages;
}

void showExportDialog(Application& app) {
  if (app.current().isGame()) {
    const OpenCourse& game = app.current();
    if (game.game()->stages.empty()) return app.prompts.showError("The game has no stages yet."_tr);
    const StageEntry* const selected = game.game()->findStage(game.view.selectedStage);
    openFile(app, (selected != nullptr ? *selected : game.game()->stages.front()).path);
  }
  app.prompts.waiting.afterwards([&app] {
    if (!app.current().isGame() && canExport(app, app.current())) app.prompts.dialog = Dialog::exporting;
  });
}

void repeatExports(Application& app) {
  const OpenCourse& open = app.current();
  if (open.isGame()) return exportEveryStage(app);
  if (open.course().exports.empty() || open.storage.path().empty()) return showExportDialog(app);
  // A change to what the game shares has made the other stages' files old too.
  const auto isGames = [](const ExportTarget& target) { return !target.gameFolder.empty(); };
  if (std::ranges::any_of(open.course().exports, isGames)) return afterExporting(app, open, {});
  if (canExport(app, open)) startExports(app, {{open.storage.path(), open.document.sharedCourse()}});
}

void exportEveryStage(Application& app) {
  if (const OpenCourse* const game = app.tabs.gameOf(app.current())) startExports(app, stagesToExport(app, *game));
}

void afterExporting(Application& app, const OpenCourse& open, std::function<void()> next) {
  if (!canExport(app, open)) return;
  const OpenCourse* const game = app.tabs.gameOf(open);
  std::vector<CourseToExport> courses = game != nullptr ? stagesToExport(app, *game) : std::vector<CourseToExport>();
  if (!open.isGame() && (game == nullptr || game->game()->findStage(open.storage.place()) == nullptr))
    courses.push_back({open.storage.path(), open.document.sharedCourse()});
  startExports(app, std::move(courses));
  app.exports.afterWritten = std::move(next);
}

void exportAfterSave(Application& app, const std::vector<OpenCourse*>& saved) {
  std::vector<CourseToExport> courses;
  for (const OpenCourse* const tab : saved) {
    const bool asks = tab->course().exportOnSave && !tab->course().exports.empty();
    if (asks && canExport(app, *tab)) courses.push_back({tab->storage.path(), tab->document.sharedCourse()});
  }
  for (const OpenCourse* const tab : saved) {
    for (CourseToExport& stage : tab->isGame() ? stagesToExport(app, *tab) : std::vector<CourseToExport>()) {
      // A stage's unsaved work is not exported by another's save.
      stage.course.reset();
      stage.onlyOnSave = true;
      const auto isSame = [&](const CourseToExport& other) { return placeOfFile(other.file) == stage.file; };
      if (std::ranges::none_of(courses, isSame)) courses.push_back(std::move(stage));
    }
  }
  if (!courses.empty()) startExports(app, std::move(courses));
}

bool showFinishedExports(Application& app) {
  const std::optional<std::vector<TargetOutcome>> outcomes = app.exports.job.take();
  if (!outcomes) return false;
  app.exports.pending = false;
  const std::function<void()> next = std::exchange(app.exports.next, {});
  std::vector<Path> files;
  Notes written;
  Notes errors;
  Notes warnings;
  std::vector<TargetOutcome> unapproved;
  for (const TargetOutcome& outcome : *outcomes) {
    for (const Message& note : outcome.warnings) warnings.push_back(located(outcome.path.name(), note));
    files.insert(files.end(), outcome.files.begin(), outcome.files.end());
    switch (outcome.state) {
      case TargetState::written: written.push_back(outcome.message); break;
      case TargetState::failed: errors.push_back(outcome.message); break;
      case TargetState::cancelled: warnings.push_back(located(outcome.path.name(), outcome.message)); break;
      case TargetState::needsApproval:
        if (std::ranges::count(app.exports.declined, outcome.path) == 0) unapproved.push_back(outcome);
    }
  }
  app.handOver(files);
  if (written.size() > 2) written = {"Wrote {} exports."_tr(written.size())};
  if (outcomes->empty() && !app.exports.afterWritten &&
      std::ranges::none_of(app.exports.courses, &CourseToExport::onlyOnSave))
    showExportDialog(app);
  if (!written.empty()) app.prompts.showNotice(asLines(written));
  if (!errors.empty()) app.prompts.showError(asLines(errors));
  app.prompts.showWarnings(warnings);

  const bool wasCancelled = std::ranges::count(*outcomes, TargetState::cancelled, &TargetOutcome::state) > 0;
  if (app.exports.afterWritten && !next && unapproved.empty() && errors.empty() && !wasCancelled)
    std::exchange(app.exports.afterWritten, {})();
  if (!unapproved.empty()) {
    askForApproval(app, unapproved, next);
  } else if (next && errors.empty() && warnings.empty()) {
    next();
  } else if (next) {
    // Closing the course would take the notices with it, unread.
    app.prompts.ask({"Close the course anyway?"_tr,
                     {"Its exports have left the messages below, which close with it."_tr},
                     {{"Close"_tr, next}, {"Cancel"_tr}}});
  }
  return true;
}

}  // namespace chicane
