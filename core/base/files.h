#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/path.h"
#include "core/base/result.h"

// Files and folders. Each system has its own files.cpp and file_contents.cpp, in posix/ and windows/.

namespace chicane {

using FileTime = std::chrono::sys_time<std::chrono::nanoseconds>;
enum class FileKind : std::uint8_t { none, file, folder, other };

struct FileStatus {
  FileKind kind = FileKind::none;
  std::uint64_t size = 0;
  FileTime modified{};
  bool operator==(const FileStatus&) const = default;
};

/// Follows links.
FileStatus statusOf(const Path& path);
inline bool exists(const Path& path) { return statusOf(path).kind != FileKind::none; }
inline bool isFile(const Path& path) { return statusOf(path).kind == FileKind::file; }
inline bool isFolder(const Path& path) { return statusOf(path).kind == FileKind::folder; }
inline FileTime modifiedTime(const Path& path) { return statusOf(path).modified; }
bool isLink(const Path& path);
/// Whether both exist and are one file or folder.
bool isSameFile(const Path& first, const Path& second);

Path absolutePath(const Path& path);
/// Where a write would land: absolute, with links followed, even to what does not exist yet. On Windows, what
/// exists is spelled as it is on disk.
Path realPath(const Path& path);

/// The paths of all that is in it, in order. An error is the bare cause.
Result<std::vector<Path>> listFolder(const Path& folder);
/// Also those above it. One that is there already is no failure.
Result<> makeFolders(const Path& folder);
/// Replaces a file that has the new name.
Result<> renameFile(const Path& from, const Path& to);
/// A file, a link or an empty folder. False if none was removed.
bool removeFile(const Path& path);
void setModifiedTime(const Path& path, FileTime time);

/// The files in a folder and in those within it, but not behind links to folders.
std::vector<Path> filesBelow(const Path& folder);
/// Copies a folder's files, and leaves each one alone that the other folder has already.
Result<> copyMissingFiles(const Path& from, const Path& to);
/// With all that is in it.
void removeFolder(const Path& folder);

inline constexpr std::size_t maxFileBytes = std::size_t{128} << 20U;

/// A file's bytes; files past `maxFileBytes` are refused unread.
Result<std::string> readFile(const Path& path);

enum class WriteStep : std::uint8_t { create, write, keepPermissions, flush, close, rename, flushFolder };
/// For tests: gives the errno with which a step fails, or 0.
using WriteFault = std::function<int(WriteStep)>;

/// Replaces the file all at once, and succeeds only when the bytes are on disk. A failure leaves the old file
/// whole. Follows symbolic links, keeps permissions, and refuses a read-only file. It also removes the temporary
/// files that killed writers left in that folder.
Result<> writeFile(const Path& path, std::string_view bytes, const WriteFault& fault = {});

/// Held until it is destroyed or the process dies, however it dies.
class FileLock {
 public:
  /// Null when another holder has it or the file cannot be made.
  static std::unique_ptr<FileLock> take(const Path& path);
  virtual ~FileLock() = default;
};

}  // namespace chicane
