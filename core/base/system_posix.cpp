#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/descriptor_posix.h"
#include "core/base/system.h"

namespace chicane {
namespace {

using posix::Descriptor;
using posix::systemError;
using posix::writeAll;

/// Unlike `canonical`, this also follows a link whose file does not exist yet.
Path followLinks(Path path) {
  constexpr int maxLinks = 40;
  std::error_code error;
  for (int hop = 0; hop < maxLinks && is_symlink(path, error); ++hop)
    path = path.parent_path() / read_symlink(path, error);
  return absolute(path, error);
}

constexpr std::string_view temporaryPrefix = ".chicane-";
constexpr std::string_view temporaryEnding = ".tmp";

Path temporaryIn(const Path& folder) {
  static std::atomic<int> serial;
  return folder / fmt::format("{}{}-{}{}", temporaryPrefix, ::getpid(), serial++, temporaryEnding);
}

/// False only if someone else holds the lock, and not if the file system has none.
bool lockUnlessHeld(int descriptor) { return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

bool isAbandonedTemporary(const Path& path) {
  const std::string name = path.filename().string();
  if (!name.starts_with(temporaryPrefix) || !name.ends_with(temporaryEnding)) return false;
  pid_t writer = 0;
  const char* const afterNumber = std::from_chars(&name[temporaryPrefix.size()], &name.back(), writer).ptr;
  if (writer <= 0 || *afterNumber != '-' || ::kill(writer, 0) == 0 || errno != ESRCH) return false;
  // A writer on another machine shows only by its lock.
  const Descriptor file(::open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return file.number() >= 0 && lockUnlessHeld(file.number());
}

void removeAbandonedTemporaries(const Path& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (isAbandonedTemporary(entry->path())) ::unlink(entry->path().c_str());
  }
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

Path xdgFolder(const char* variable, const char* belowHome) {
  const std::string chosen = environment(variable);
  return (chosen.empty() ? homeFolder() / belowHome : Path(chosen)) / "chicane";
}

}  // namespace

Result<std::string> readFile(const Path& path) {
  const auto fail = [&](const Message& why) { return failure("Cannot read {}: {}"_tr(path.string(), why)); };
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.number() < 0) return fail(systemError(errno));
  const Message tooLarge = "it is larger than the limit of {} MB"_tr(maxFileBytes >> 20U);
  struct stat status {};
  const std::size_t size = ::fstat(file.number(), &status) == 0 ? status.st_size : 0;
  if (size > maxFileBytes) return fail(tooLarge);
  std::string bytes;
  bytes.reserve(size);
  std::array<char, 65536> buffer{};
  for (ssize_t count = 0; (count = ::read(file.number(), buffer.data(), buffer.size())) != 0;) {
    if (count < 0 && errno != EINTR) return fail(systemError(errno));
    if (count < 0) continue;
    // A pipe does not know its size.
    if (bytes.size() + count > maxFileBytes) return fail(tooLarge);
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

Result<> writeFile(const Path& path, std::string_view bytes, const WriteFault& fault) {
  const auto fail = [&](int code) { return failure("Cannot write {}: {}"_tr(path.string(), systemError(code))); };
  const auto allowed = [&](WriteStep step) { return (errno = fault ? fault(step) : 0) == 0; };

  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) return fail(errno);
  if (exists && !S_ISREG(old.st_mode)) {
    // A pipe or a device must be written to, not replaced.
    const Descriptor stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (stream.number() < 0 || !writeAll(stream.number(), bytes)) return fail(errno);
    return {};
  }
  // Root could write to a file that is marked read-only, but the mark is meant for it too.
  if (exists && (old.st_mode & 0222) == 0) return fail(EACCES);
  if (exists && ::access(path.c_str(), W_OK) != 0) return fail(errno);

  const Path target = followLinks(path);
  removeAbandonedTemporaries(target.parent_path());
  const Path temporary = temporaryIn(target.parent_path());
  if (!allowed(WriteStep::create)) return fail(errno);
  Descriptor file(
      ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, exists ? 0600 : 0666));
  if (file.number() < 0) return fail(errno);
  lockUnlessHeld(file.number());

  const auto keepPermissions = [&] {
    // Only root may give a file away, so keeping the owner is a courtesy.
    [[maybe_unused]] const int ignored = ::fchown(file.number(), old.st_uid, old.st_gid);
    // A file system without permissions, such as FAT, may refuse the call although nothing is to change.
    struct stat now {};
    return ::fchmod(file.number(), old.st_mode & 07777) == 0 ||
           (::fstat(file.number(), &now) == 0 && now.st_mode == old.st_mode);
  };
  const bool renamed = allowed(WriteStep::write) && writeAll(file.number(), bytes) &&
                       allowed(WriteStep::keepPermissions) && (!exists || keepPermissions()) &&
                       allowed(WriteStep::flush) && ::fsync(file.number()) == 0 &&  //
                       allowed(WriteStep::close) && file.close() &&                 //
                       allowed(WriteStep::rename) && std::rename(temporary.c_str(), target.c_str()) == 0;
  if (!renamed) {
    const int code = errno;
    ::unlink(temporary.c_str());
    return fail(code);
  }

  // EINVAL: this file system has no way to flush a folder.
  const Descriptor folder(::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!allowed(WriteStep::flushFolder) || (folder.number() >= 0 && ::fsync(folder.number()) != 0 && errno != EINVAL)) {
    return fail(errno);
  }
  return {};
}

Result<std::string> recode(std::string_view text, const std::string& from, const std::string& to) {
  iconv_t converter = ::iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return failure("there is no conversion from the encoding \"{}\" to \"{}\""_tr(from, to));
  }
  std::string output;
  output.reserve(text.size());
  // iconv only reads through this pointer.
  char* in = const_cast<char*>(text.data());
  std::size_t inLeft = text.size();
  const auto convert = [&](char** source) {
    std::array<char, 16384> buffer{};
    char* out = buffer.data();
    std::size_t outLeft = buffer.size();
    const bool fine =
        ::iconv(converter, source, &inLeft, &out, &outLeft) != static_cast<std::size_t>(-1) || errno == E2BIG;
    output.append(buffer.data(), out);
    return fine;
  };
  while (inLeft > 0 && convert(&in)) {
  }
  // With no source, it ends the shift state of an encoding such as ISO-2022-JP.
  const bool converted = inLeft == 0 && convert(nullptr);
  ::iconv_close(converter);
  if (!converted) {
    const auto line = 1 + std::count(text.begin(), text.end() - inLeft, '\n');
    return failure("line {} cannot be converted from {} to {}"_tr(line, from, to));
  }
  return output;
}

std::unique_ptr<FileLock> FileLock::take(const Path& path) {
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) return nullptr;
  auto lock = std::make_unique<FileLock>(descriptor);
  if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return nullptr;
  // Without locks, the file names its holder's descriptor, which leads back to it for as long as the holder lives.
  const std::string own = fmt::format("/proc/{}/fd/{}", ::getpid(), descriptor);
  const std::string holder = readFile(path).value_or("");
  std::error_code gone;
  if (holder != own && std::filesystem::equivalent(holder, path, gone)) return nullptr;
  // On a full disk the holder goes unnamed. Work that is offered twice is better than work that never is.
  if (::ftruncate(descriptor, 0) == 0) writeAll(descriptor, own);
  return lock;
}

FileLock::~FileLock() { ::close(descriptor_); }

Path homeFolder() {
  const std::string home = environment("HOME");
  return home.empty() ? std::filesystem::temp_directory_path() : Path(home);
}

Path settingsFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }

Path stateFolder() { return xdgFolder("XDG_STATE_HOME", ".local/state"); }

Path dataFolder() {
  std::error_code error;
  return std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path() / "share" / "chicane";
}

std::string userLanguage() {
  for (const char* const variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string locale = environment(variable); !locale.empty()) return locale.substr(0, 2);
  }
  return "en";
}

}  // namespace chicane
