#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "core/base/process.h"
#include "core/io/export/export.h"

// Writes exports, for the command line and the editor alike, and keeps those that a course remembers.
// `courseFile` is where the course lies on disk.

namespace chicane {

/// Absolute, with the course file's name in place of "{name}".
Path targetPath(const ExportTarget& target, const Path& courseFile);

/// The target that writes to `chosen`. Where that path holds the course file's name, the target has "{name}".
ExportTarget targetFor(std::string_view format, const ExportOptions& options, const Path& chosen,
                       const Path& courseFile);

/// Whether its path has "{name}", so that each course writes to a place of its own.
bool namesItsCourse(const ExportTarget& target);
/// A course's target, as its game would hold it for every stage.
ExportTarget targetForGame(ExportTarget target, const Path& courseFile, const Path& gameFile);
/// Adds the target, in place of one that has the same path.
void rememberTarget(Course& course, ExportTarget target);

/// Symbolic links and ".." are followed.
bool liesOutside(const Path& path, const Path& courseFile);

/// Fails if writing to `path` would replace `courseFile`, or a file that is named like a course.
Result<> checkNotACourse(const Path& path, const Path& courseFile = {});

/// Which targets this user has agreed to. An approval holds for one course file, format, script and real
/// place, so it lapses if a link or the target's path changes.
class Approvals {
 public:
  explicit Approvals(const Path& folder) : folder_(folder / "approved-exports") {}

  bool has(const ExportTarget& target, const Path& courseFile) const;
  /// Call it too for a target that the user has just chosen.
  Result<> add(const ExportTarget& target, const Path& courseFile) const;
  /// A command is approved for one folder.
  bool has(const ShellCommand& command) const;
  Result<> add(const ShellCommand& command) const;

 private:
  bool holds(const std::string& text) const;
  Result<> store(const std::string& text) const;

  Path folder_;
};

/// For Save As, before the file is written. A target that would still write to the old course's export gets "{name}"
/// in its path, and approvals go along to the new file for targets within its folder that would replace nothing.
Result<> moveTargets(Course& course, const Path& oldFile, const Path& newFile, const Approvals& approvals);

enum class TargetState : std::uint8_t { written, needsApproval, failed, cancelled };

struct TargetOutcome {
  ExportTarget target;
  Path courseFile;
  Path path;
  /// Of the course's folder, or for a shared target of the game's.
  bool outside = false;
  TargetState state = TargetState::failed;
  /// One sentence, for any state.
  Message message;
  /// Those that were written, even by a target that then failed.
  std::vector<Path> files;
  /// As in `Export`. The caller must show at least the warnings.
  Notes notes;
  Notes warnings;
};

/// Makes and writes each approved target of the track's course. There is one outcome for each target, and one failure
/// does not stop the rest. Cancelling never stops between the files of one target. It may run on any thread that has
/// `track` and `assets` to itself. Calls that share `wholeGames` write a file that holds the whole game only once.
std::vector<TargetOutcome> runTargets(const Track& track, Assets& assets, const Path& courseFile,
                                      const Approvals& approvals, Progress* progress = nullptr,
                                      std::set<Path>* wholeGames = nullptr, const OpenStages& openStages = {});

/// The writing half of `runTargets`, for an export that is already made and whose destination the user has just
/// chosen. Makes its folder if need be, and replaces each file all at once. Writes nothing if a file would replace a
/// course, or if a link beside or below the destination leads anywhere else. The caller must show its warnings.
Result<> writeTarget(const Export& made, const Path& courseFile);

}  // namespace chicane
