#pragma once

#include <cstdint>

#include "core/io/course_file.h"

namespace chicane {

/// A course's file on disk, as this editor last saw it.
struct FileOnDisk {
  /// Absolute. Empty for an untitled course.
  Path path;
  std::uint64_t fingerprint = 0;
};

struct CourseOnDisk : LoadedCourse {
  FileOnDisk file;
};

/// Attach its file only once the course has been taken, or else a save would replace bytes that no one has seen.
Result<CourseOnDisk> readCourseFile(const Path& path, Progress* progress = nullptr);

struct EarlierVersion {
  Path copy;
  FileTime saved;
};

/// Opens and saves the document's file, notices when another program changes it, and keeps its last versions.
class Storage {
 public:
  static constexpr std::size_t keptVersions = 10;
  explicit Storage(const Path& stateFolder) : versionsFolder_(stateFolder / "versions") {}

  const Path& path() const { return file_.path; }
  const FileOnDisk& file() const { return file_; }
  /// As games and courses name it.
  const std::string& place() const { return place_; }
  void attach(FileOnDisk file);

  /// Where the course has lain since it was opened, the latest last.
  const std::vector<Path>& pathsSoFar() const { return pathsSoFar_; }

  /// Replaces whatever is there, after keeping it as an earlier version.
  /// Cancelling stops it only before it writes.
  Result<> save(const Course& course, const Path& path, const WriteFault& fault = {}, Progress* progress = nullptr);

  /// Whether the file holds other bytes than this editor last read or wrote. A file that is gone does not.
  bool changedOutside() const;
  /// True once for each new time or size of the file, and when it vanishes. Its bytes may still be the same.
  bool noticeChange();

  /// Newest first.
  std::vector<EarlierVersion> versions() const { return versionsOf(file_.path); }
  Result<LoadedCourse> read(const EarlierVersion& version) const;
  /// For a file that has a new name.
  void moveVersions(const Path& from, const Path& to) const;

 private:
  Path folderFor(const Path& path) const;
  std::vector<EarlierVersion> versionsOf(const Path& path) const;
  void keepVersion(const Path& path, std::string_view bytes) const;

  Path versionsFolder_;
  FileOnDisk file_;
  std::string place_;
  std::vector<Path> pathsSoFar_;
  std::optional<FileStatus> stamp_;
};

}  // namespace chicane
