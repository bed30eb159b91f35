#include "editor/document/commands/export_commands.h"

#include "core/io/export/targets.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

constexpr std::size_t mostShown = 8;

ExportTarget targetOf(const ChosenExport& chosen, const Path& courseFile) {
  return targetFor(chosen.format, chosen.options, chosen.path, courseFile);
}

void writeChosen(Workspace& workspace, const ChosenExport& chosen) {
  const Path& file = workspace.storage.path();
  const Result<> done = attempt([&] {
    orRefuse(writeTarget(*chosen.made, file));
    if (!chosen.remember || file.empty()) return;
    const ExportTarget target = targetOf(chosen, file);
    workspace.apply("Remember an export"_tr, [&](Course& course) { rememberTarget(course, target); });
    orRefuse(Approvals(workspace.host.stateFolder).add(target, file));
  });
  if (!done) return workspace.complain(done.error());
  workspace.tell("Exported {}."_tr(chosen.path.string()));
  workspace.dialog = Dialog::none;
}

/// Returns the targets that wait for approval.
std::vector<TargetOutcome> writeApprovedTargets(Workspace& workspace) {
  std::vector<TargetOutcome> waiting;
  for (const TargetOutcome& outcome : runTargets(workspace.track(), workspace.assets, workspace.storage.path(),
                                                 Approvals(workspace.host.stateFolder))) {
    if (outcome.state == TargetState::written) workspace.tell(outcome.message);
    if (outcome.state == TargetState::failed) workspace.complain(outcome.message);
    if (outcome.state == TargetState::needsApproval) waiting.push_back(outcome);
  }
  return waiting;
}

void askForApproval(Workspace& workspace, const std::vector<TargetOutcome>& waiting) {
  const std::vector<TargetOutcome> shown(waiting.begin(), waiting.begin() + std::min(mostShown, waiting.size()));
  const auto approve = [&workspace, shown, file = workspace.storage.path()](bool outsideToo) {
    return [&workspace, shown, file, outsideToo] {
      if (workspace.storage.path() != file) return;
      for (const TargetOutcome& each : shown) {
        if (each.outside && !outsideToo) continue;
        if (const Result<> added = Approvals(workspace.host.stateFolder).add(each.target, file); !added) {
          return workspace.complain(added.error());
        }
      }
      std::vector<TargetOutcome> rest = writeApprovedTargets(workspace);
      std::erase_if(rest, [&](const TargetOutcome& each) {
        return std::ranges::count(shown, each.target, &TargetOutcome::target) > 0;
      });
      if (!rest.empty()) askForApproval(workspace, rest);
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
  workspace.ask(std::move(question));
}

}  // namespace

Path usualExportPath(const Workspace& workspace, const ExportFormat& format) {
  const bool endingIsShared = std::ranges::count(exportFormats(), format.ending, &ExportFormat::ending) > 1;
  const bool named = (endingIsShared && !format.ending.ends_with(format.name)) || format.ending.empty();
  std::string kind(format.name);
  if (kind.ends_with("-csv")) kind.resize(kind.size() - 4);
  return usualFolder(workspace) / (usualStem(workspace) + (named ? "-" + kind : "")).append(format.ending);
}

void offerExport(Workspace& workspace, const ChosenExport& chosen) {
  const Path& file = workspace.storage.path();
  const bool agreed = !file.empty() && Approvals(workspace.host.stateFolder).has(targetOf(chosen, file), file);
  Question question{"Replace the file?"_tr,
                    {},
                    {{"Replace"_tr, [&workspace, chosen] { writeChosen(workspace, chosen); }}, {"Cancel"_tr}}};
  for (const ExportFile& made : chosen.made->files) {
    std::error_code missing;
    if (const Result<> spared = checkNotACourse(made.path, file); !spared) return workspace.complain(spared.error());
    if (!agreed && question.lines.size() < mostShown && exists(made.path, missing))
      question.lines.push_back("{} is there already."_tr(made.path.string()));
  }
  if (question.lines.empty()) return writeChosen(workspace, chosen);
  workspace.ask(std::move(question));
}

void repeatExports(Workspace& workspace) {
  if (workspace.course().exports.empty() || workspace.storage.path().empty()) {
    workspace.dialog = Dialog::exporting;
    return;
  }
  const std::vector<TargetOutcome> waiting = writeApprovedTargets(workspace);
  if (!waiting.empty()) askForApproval(workspace, waiting);
}

}  // namespace chicane
