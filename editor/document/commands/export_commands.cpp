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
  app.prompts.dialog = Dialog::none;
}

/// Returns the targets that wait for approval.
std::vector<TargetOutcome> writeApprovedTargets(Application& app) {
  std::vector<TargetOutcome> waiting;
  for (const TargetOutcome& outcome :
       runTargets(app.current().track(), app.assets, app.current().storage.path(), Approvals(app.host.stateFolder))) {
    if (outcome.state == TargetState::written) app.prompts.showNotice(outcome.message);
    if (outcome.state == TargetState::failed) app.prompts.showError(outcome.message);
    if (outcome.state == TargetState::needsApproval) waiting.push_back(outcome);
  }
  return waiting;
}

void askForApproval(Application& app, const std::vector<TargetOutcome>& waiting) {
  const std::vector<TargetOutcome> shown(waiting.begin(), waiting.begin() + std::min(mostShown, waiting.size()));
  const auto approve = [&app, shown, file = app.current().storage.path()](bool outsideToo) {
    return [&app, shown, file, outsideToo] {
      if (app.current().storage.path() != file) return;
      for (const TargetOutcome& each : shown) {
        if (each.outside && !outsideToo) continue;
        if (const Result<> added = Approvals(app.host.stateFolder).add(each.target, file); !added) {
          return app.prompts.showError(added.error());
        }
      }
      std::vector<TargetOutcome> rest = writeApprovedTargets(app);
      std::erase_if(rest, [&](const TargetOutcome& each) {
        return std::ranges::count(shown, each.target, &TargetOutcome::target) > 0;
      });
      if (!rest.empty()) askForApproval(app, rest);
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
    question.answers = {
        outside == std::ssize(shown) ? Answer{"Don't export"_tr} : Answer{"Only inside the folder"_tr, approve(false)},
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
  const std::vector<TargetOutcome> waiting = writeApprovedTargets(app);
  if (!waiting.empty()) askForApproval(app, waiting);
}

}  // namespace chicane
