#include "editor/document/commands/export_commands.h"

#include "core/io/export/targets.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

constexpr std::size_t mostShown = 8;

ExportTarget targetOf(const ChosenExport& chosen, const Path& courseFile) {
  return targetFor(chosen.format, chosen.options, chosen.path, courseFile);
}

void writeChosen(Application& app, const ChosenExport& chosen) {
  const Path& file = app.current().storage.path();
  Result<> done = writeTarget(*chosen.made, file);
  if (done && chosen.remember && !file.empty()) {
    const ExportTarget target = targetOf(chosen, file);
    app.current().apply("Remember an export"_tr, [&](Course& course) { rememberTarget(course, target); });
    done = Approvals(app.host.stateFolder).add(target, file);
  }
  if (!done) return app.prompts.showError(done.error());
  app.prompts.showNotice("Exported {}."_tr(chosen.path.string()));
  app.prompts.showWarnings(chosen.made->warnings);
  app.prompts.dialog = Dialog::none;
}

void startExports(Application& app, std::vector<ExportTarget> declined) {
  const OpenCourse& open = app.current();
  app.exports.pending = true;
  app.exports.declined = std::move(declined);
  app.exports.job.start(
      [course = open.document.sharedCourse(), file = open.storage.path(),
       approvals = Approvals(app.host.stateFolder)](Progress& progress) {
        Assets assets;
        return runTargets(Track(course), assets, file, approvals, &progress);
      },
      "Exporting…"_tr);
}

/// Any answer but Cancel goes on to `next`, if there is one.
void askForApproval(Application& app, const std::vector<TargetOutcome>& waiting, const std::function<void()>& next) {
  const std::vector<TargetOutcome> shown(waiting.begin(), waiting.begin() + std::min(mostShown, waiting.size()));
  const auto approve = [&app, shown, next, file = app.current().storage.path()](bool outsideToo) {
    return [&app, shown, next, file, outsideToo] {
      if (app.current().storage.path() != file) return;
      std::vector<ExportTarget> declined = app.exports.declined;
      for (const TargetOutcome& each : shown) {
        if (each.outside && !outsideToo) {
          declined.push_back(each.target);
          continue;
        }
        if (const Result<> added = Approvals(app.host.stateFolder).add(each.target, file); !added) {
          return app.prompts.showError(added.error());
        }
      }
      startExports(app, declined);
      app.exports.next = next;
    };
  };
  Question question{"Allow these exports?"_tr,
                    {"The course file asks to write these. Files that are there will be replaced."_tr}};
  for (const TargetOutcome& each : shown) {
    question.lines.push_back(each.outside ? "{} (outside the course's folder)"_tr(each.path.string())
                                          : Message::verbatim(each.path.string()));
  }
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
  std::string kind(format.name);
  if (kind.ends_with("-csv")) kind.resize(kind.size() - 4);
  return usualFolder(app) / (usualStem(app.current()) + (named ? "-" + kind : "")).append(format.ending);
}

void offerExport(Application& app, const ChosenExport& chosen) {
  const Path& file = app.current().storage.path();
  const bool agreed = !file.empty() && Approvals(app.host.stateFolder).has(targetOf(chosen, file), file);
  Question question{
      "Replace the file?"_tr, {}, {{"Replace"_tr, [&app, chosen] { writeChosen(app, chosen); }}, {"Cancel"_tr}}};
  for (const ExportFile& made : chosen.made->files) {
    std::error_code missing;
    if (const Result<> spared = checkNotACourse(made.path, file); !spared) return app.prompts.showError(spared.error());
    if (!agreed && question.lines.size() < mostShown && exists(made.path, missing))
      question.lines.push_back("{} is there already."_tr(made.path.string()));
  }
  if (question.lines.empty()) return writeChosen(app, chosen);
  app.prompts.ask(std::move(question));
}

void repeatExports(Application& app) {
  if (app.current().course().exports.empty() || app.current().storage.path().empty()) {
    app.prompts.dialog = Dialog::exporting;
    return;
  }
  startExports(app, {});
}

bool showFinishedExports(Application& app) {
  const std::optional<std::vector<TargetOutcome>> outcomes = app.exports.job.take();
  if (!outcomes) return false;
  app.exports.pending = false;
  const std::function<void()> next = std::exchange(app.exports.next, {});
  Notes written;
  Notes errors;
  Notes warnings;
  std::vector<TargetOutcome> waiting;
  for (const TargetOutcome& outcome : *outcomes) {
    for (const Message& note : outcome.warnings) warnings.push_back(located(outcome.path.filename().string(), note));
    switch (outcome.state) {
      case TargetState::written: written.push_back(outcome.message); break;
      case TargetState::failed: errors.push_back(outcome.message); break;
      case TargetState::cancelled:
        warnings.push_back(located(outcome.path.filename().string(), outcome.message));
        break;
      case TargetState::needsApproval:
        if (std::ranges::count(app.exports.declined, outcome.target) == 0) waiting.push_back(outcome);
    }
  }
  if (!written.empty()) app.prompts.showNotice(asLines(written));
  if (!errors.empty()) app.prompts.showError(asLines(errors));
  app.prompts.showWarnings(warnings);

  if (!waiting.empty()) {
    askForApproval(app, waiting, next);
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
