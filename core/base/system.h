#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/result.h"

// All that depends on the operating system. A port adds one file beside system_posix.cpp.

namespace chicane {

using Path = std::filesystem::path;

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

/// Converts text between encodings by their iconv names. An error names the line.
Result<std::string> recode(std::string_view text, const std::string& from, const std::string& to);

/// Held until it is destroyed or the process dies, however it dies. It also works on a file system without locks,
/// though there only among the processes of one machine.
class FileLock {
 public:
  /// Null when another holder has it or the file cannot be made.
  static std::unique_ptr<FileLock> take(const Path& path);
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

Path homeFolder();
Path settingsFolder();
/// For recovery files and earlier versions of courses.
Path stateFolder();
/// Samples and translations, found from where the running program lies.
Path dataFolder();
/// Two letters, such as "ja".
std::string userLanguage();

}  // namespace chicane
