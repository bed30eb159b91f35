#include "core/io/export/targets.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/game.h"
#include "core/io/course_file.h"
#include "core/io/export/quoting.h"
#include "core/io/json.h"

namespace chicane {
namespace {

constexpr std::string_view namePlaceholder = "{name}";

bool liesWithin(const Path& path, const Path& folder) { return realPath(path).liesWithin(realPath(folder)); }

Path baseFolderOf(const ExportTarget& target, const Path& courseFile) {
  return target.gameFolder.empty() ? folderOf(courseFile) : Path(target.gameFolder);
}

/// Whichever stage is exported, it writes the same file.
bool isOneForAllStages(const ExportTarget& target) {
  return !target.gameFolder.empty() && holdsWholeGame(target.format, target.options);
}

std::string approvalText(const ExportTarget& target, const Path& courseFile) {
  const Path owner = isOneForAllStages(target) ? target.gameFolder : courseFile;
  return fmt::format("{}\n{}\n{}\n{}", jsonString(realPath(owner).string()), jsonString(target.format),
                     jsonString(realPath(targetPath(target, courseFile)).string()), target.options.script.source);
}

std::string approvalText(const ShellCommand& command) {
  return fmt::format("run\n{}\n{}", jsonString(realPath(command.folder).string()), command.text);
}

/// It only names the file, whose text is compared in full.
std::string approvalName(std::string_view text) { return fmt::format("{:016x}", fingerprintOf(text)); }

/// Adds each file to `written` once it is on disk.
void writeExportFiles(const Export& made, const Path& courseFile, std::vector<Path>& written) {
  const Path& first = made.files.front().path;
  const Path folder = made.folder.empty() ? (Path(".") / first).parent() : made.folder;
  for (const ExportFile& file : made.files) {
    orRefuse(checkNotACourse(file.path, courseFile));
    const bool chosen = made.folder.empty() && file.path == first;
    if (!chosen && !liesWithin(file.path, folder))
      refuse("{} is a link that leads out of the export's folder. Remove the link."_tr(file.path.string()));
  }
  orRefuse(makeFolders(folder));
  for (const ExportFile& file : made.files) orRefuse(makeFolders((Path(".") / file.path).parent()));
  // The first file names the others, so a game that watches it never finds one of them missing.
  for (auto file = made.files.rbegin(); file != made.files.rend(); ++file) {
    orRefuse(writeFile(file->path, file->bytes));
    written.insert(written.begin(), file->path);
  }
}

Message approvalRequest(const TargetOutcome& outcome) {
  const std::string& format = outcome.target.format;
  if (!outcome.outside)
    return "The {} export to {} was not written because it needs your approval."_tr(format, outcome.path.string());
  return "The {} export to {} lies outside the course's folder, and was not written because it needs your approval."_tr(
      format, realPath(outcome.path).string());
}

void checkStagesDiffer(const ExportTarget& target, const Game& game, const Path& courseFile) {
  const Path path = targetPath(target, courseFile);
  if (!namesItsCourse(target) && game.stages.size() > 1)
    refuse("Several courses would be written to {}. Put {} in the path."_tr(path.string(), namePlaceholder));
  const auto isNamesake = [&](const StageEntry& stage) { return stageName(stage.path) == courseStem(courseFile); };
  if (std::ranges::count_if(game.stages, isNamesake) > 1)
    refuse("Two stages would be written to {}, because their files have one name. Rename one."_tr(path.string()));
}

/// What the targets of one course share.
struct TargetRunner {
  const Track& track;
  Assets& assets;
  const Path& courseFile;
  const Approvals& approvals;
  const Progress* progress;
  const OpenStages& openStages;

  TargetOutcome run(const ExportTarget& target) const {
    const Path path = targetPath(target, courseFile);
    TargetOutcome outcome{target, courseFile, path, !liesWithin(path, baseFolderOf(target, courseFile))};
    const Result<TargetState> state = attempt([&] { return makeAndWrite(outcome); });
    outcome.state = state.value_or(TargetState::failed);
    switch (outcome.state) {
      case TargetState::written: outcome.message = "Wrote {}."_tr(path.string()); break;
      case TargetState::needsApproval: outcome.message = approvalRequest(outcome); break;
      case TargetState::failed: outcome.message = state.error(); break;
      case TargetState::cancelled: outcome.message = "The export was cancelled."_tr; break;
    }
    return outcome;
  }

  /// Fills in the outcome's files and notes.
  TargetState makeAndWrite(TargetOutcome& outcome) const {
    if (isCancelled(progress)) return TargetState::cancelled;
    const ExportTarget& target = outcome.target;
    orRefuse(checkNotACourse(outcome.path, courseFile));
    if (!target.gameFolder.empty() && !isOneForAllStages(target))
      checkStagesDiffer(target, *track.course().game.value, courseFile);
    if (!approvals.has(target, courseFile)) return TargetState::needsApproval;
    Result<Export> result =
        makeExport(track, assets, target.format, target.options, outcome.path, progress, courseFile, openStages);
    if (isCancelled(progress)) return TargetState::cancelled;
    const Export made = orRefuse(std::move(result));
    outcome.notes = made.notes;
    outcome.warnings = made.warnings;
    writeExportFiles(made, courseFile, outcome.files);
    return TargetState::written;
  }
};

}  // namespace

Path targetPath(const ExportTarget& target, const Path& courseFile) {
  const Path path =
      (baseFolderOf(target, courseFile) / replaced(target.path, namePlaceholder, courseStem(courseFile))).normal();
  return path.name().empty() ? path.parent() : path;
}

ExportTarget targetFor(std::string_view format, const ExportOptions& options, const Path& chosen,
                       const Path& courseFile) {
  const Path relative = (folderOf(chosen) / chosen.name()).relativeTo(folderOf(courseFile));
  if (holdsWholeGame(format, options)) return {std::string(format), relative.string(), options};
  const std::string stem = courseStem(courseFile);
  const std::string ending = relative.extension();
  std::string path = relative.string();
  path.resize(path.size() - (path.ends_with(stem) && stem.size() > ending.size() ? 0 : ending.size()));
  const std::string rest = relative.string().substr(path.size());
  const auto joins = [&](std::size_t at) { return at < path.size() && isAlphanumeric(path[at]); };
  for (std::size_t at = 0; !stem.empty() && (at = path.find(stem, at)) != std::string::npos; ++at) {
    if (joins(at - 1) || joins(at + stem.size())) continue;
    path.replace(at, stem.size(), namePlaceholder);
    at += namePlaceholder.size() - 1;
  }
  return {std::string(format), path + rest, options};
}

bool namesItsCourse(const ExportTarget& target) { return target.path.find(namePlaceholder) != std::string::npos; }

ExportTarget targetForGame(ExportTarget target, const Path& courseFile, const Path& gameFile) {
  target.gameFolder = realFolderOf(gameFile).string();
  target.path = (realFolderOf(courseFile) / target.path).normal().relativeTo(target.gameFolder).string();
  return target;
}

void rememberTarget(Course& course, ExportTarget target) {
  const auto same = std::ranges::find(course.exports, target.path, &ExportTarget::path);
  (same == course.exports.end() ? course.exports.emplace_back() : *same) = std::move(target);
}

bool liesOutside(const Path& path, const Path& courseFile) { return !liesWithin(path, folderOf(courseFile)); }

Result<> checkNotACourse(const Path& path, const Path& courseFile) {
  const auto namedLikeCourse = [](const Path& file) {
    const std::string name = lowerCase(file.name());
    return name.ends_with(courseEnding) || name.ends_with(gameEnding);
  };
  if (namedLikeCourse(path) || namedLikeCourse(realPath(path)) || isSameFile(path, courseFile))
    return failure(
        "{} is a course file's name, and an export would replace it. Choose another path."_tr(path.string()));
  return {};
}

bool Approvals::has(const ExportTarget& target, const Path& courseFile) const {
  return holds(approvalText(target, courseFile));
}

bool Approvals::has(const ShellCommand& command) const { return holds(approvalText(command)); }

Result<> Approvals::add(const ExportTarget& target, const Path& courseFile) const {
  return store(approvalText(target, courseFile));
}

Result<> Approvals::add(const ShellCommand& command) const { return store(approvalText(command)); }

bool Approvals::holds(const std::string& text) const {
  return readFile(folder_ / approvalName(text)).value_or("") == text;
}

Result<> Approvals::store(const std::string& text) const {
  return attempt([&] {
    orRefuse(makeFolders(folder_));
    orRefuse(writeFile(folder_ / approvalName(text), text));
  });
}

Result<> moveTargets(Course& course, const Path& oldFile, const Path& newFile, const Approvals& approvals) {
  if (realPath(oldFile) == realPath(newFile)) return {};
  for (ExportTarget& target : course.exports) {
    const bool approved = approvals.has(target, oldFile);
    if (!target.gameFolder.empty() && !namesItsCourse(target)) continue;
    const Path oldPlace = realPath(targetPath(target, oldFile));
    const auto stays = [&] { return realPath(targetPath(target, newFile)) == oldPlace; };
    if (stays() && !namesItsCourse(target)) {
      while (target.path.ends_with('/')) target.path.pop_back();
      target.path.insert(target.path.size() - Path(target.path).extension().size(),
                         fmt::format("-{}", namePlaceholder));
    }
    const Path newPath = targetPath(target, newFile);
    const bool agreedPlace = !liesOutside(newPath, newFile) || realPath(newPath).parent() == oldPlace.parent();
    if (!approved || stays() || !agreedPlace || exists(newPath)) continue;
    if (Result<> added = approvals.add(target, newFile); !added) return added;
  }
  return {};
}

std::vector<TargetOutcome> runTargets(const Track& track, Assets& assets, const Path& courseFile,
                                      const Approvals& approvals, Progress* progress, std::set<Path>* wholeGames,
                                      const OpenStages& openStages) {
  const TargetRunner runner{track, assets, courseFile, approvals, progress, openStages};
  const std::vector<ExportTarget>& targets = track.course().exports;
  std::vector<TargetOutcome> outcomes;
  for (const ExportTarget& target : targets) {
    if (wholeGames != nullptr && isOneForAllStages(target) &&
        !wholeGames->insert(targetPath(target, courseFile)).second)
      continue;
    outcomes.push_back(runner.run(target));
    if (progress != nullptr) progress->done = static_cast<double>(outcomes.size()) / targets.size();
  }
  return outcomes;
}

Result<> writeTarget(const Export& made, const Path& courseFile) {
  std::vector<Path> written;
  return attempt([&] { writeExportFiles(made, courseFile, written); });
}

}  // namespace chicane
