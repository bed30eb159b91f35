#pragma once

#include <mutex>

#include "editor/document/document.h"
#include "editor/document/jobs/job_runner.h"
#include "editor/document/storage/storage.h"

namespace chicane {

/// Unsaved work that an editor left behind when it died. While this lives, no other editor offers it.
struct LostWork {
  /// Or why the copy cannot be read.
  Result<Course> course;
  FileOnDisk file;
  Path copy;
  std::shared_ptr<FileLock> lock;

  void discard() const;
  /// Keeps the copy under a name that is no longer offered, and returns that.
  Result<Path> setAside() const;
};

/// Every copy that no running editor holds, the newest first.
std::vector<LostWork> findLostWork(const Path& stateFolder);

/// Keeps a copy of unsaved work on disk. Each editor has a copy of its own, and holds a lock beside it that the
/// system lets go of however the editor ends.
class Recovery {
 public:
  static constexpr double secondsBetweenCopies = 0.5;

  Recovery(const Path& stateFolder, JobRunner& jobs);

  /// Call often. It writes in the background, and removes the copy when nothing is unsaved. Of writes that fail in a
  /// row, it gives the first one's failure.
  Result<> update(const Document& document, const FileOnDisk& file, double now);
  /// Returns only when the copy is on disk.
  Result<> writeNow(const Document& document, const FileOnDisk& file);
  /// The writing of the copy, as work for another thread. Until it has ended, leave this alone.
  std::function<Result<>()> prepareCopy(const Document& document, const FileOnDisk& file);
  void finishWriting() { writer_.wait(); }
  /// For work that was saved or given up. Without this the copy outlives the editor.
  void clear();

 private:
  void takeLock();

  Path copy_;
  std::unique_ptr<FileLock> lock_;
  bool failing_ = false;
  int copiedRevision_ = 0;
  double copiedAt_ = -infinity;
  int seenRevision_ = 0;
  double changedAt_ = -infinity;
  /// Held while the copy is written or removed, so that `clear` need not wait for the text of a large course.
  std::mutex writing_;
  JobSlot<Result<>> writer_;
};

}  // namespace chicane
