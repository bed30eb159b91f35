#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/files.h"
#include "core/base/posix/descriptor.h"
#include "core/base/temporary_files.h"

namespace chicane {
namespace {

using posix::Descriptor;
using posix::systemError;
using posix::writeAll;

/// False only if someone else holds the lock, and not if the file system has none.
bool lockUnlessHeld(int descriptor) { return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

bool isAbandonedTemporary(const Path& path) {
  const std::optional<unsigned> writer = writerOfTemporary(path);
  if (!writer || ::kill(static_cast<pid_t>(*writer), 0) == 0 || errno != ESRCH) return false;
  // A writer on another machine shows only by its lock.
  const Descriptor file(::open(path.string().c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return file.number() >= 0 && lockUnlessHeld(file.number());
}

void removeAbandonedTemporaries(const Path& folder) {
  for (const Path& entry : listFolder(folder).value_or(std::vector<Path>())) {
    if (isAbandonedTemporary(entry)) removeFile(entry);
  }
}

struct DescriptorLock : FileLock {
  explicit DescriptorLock(int number) : file(number) {}
  Descriptor file;
};

}  // namespace

Result<std::string> readFile(const Path& path) {
  const auto fail = [&](const Message& why) { return failure("Cannot read {}: {}"_tr(path.string(), why)); };
  const Descriptor file(::open(path.string().c_str(), O_RDONLY | O_CLOEXEC));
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
  const bool exists = ::stat(path.string().c_str(), &old) == 0;
  if (!exists && errno != ENOENT) return fail(errno);
  if (exists && !S_ISREG(old.st_mode)) {
    // A pipe or a device must be written to, not replaced.
    const Descriptor stream(::open(path.string().c_str(), O_WRONLY | O_CLOEXEC));
    if (stream.number() < 0 || !writeAll(stream.number(), bytes)) return fail(errno);
    return {};
  }
  // Root could write to a file that is marked read-only, but the mark is meant for it too.
  if (exists && (old.st_mode & 0222) == 0) return fail(EACCES);
  if (exists && ::access(path.string().c_str(), W_OK) != 0) return fail(errno);

  const Path target = realPath(path);
  removeAbandonedTemporaries(target.parent());
  const Path temporary = temporaryIn(target.parent(), ::getpid());
  if (!allowed(WriteStep::create)) return fail(errno);
  Descriptor file(
      ::open(temporary.string().c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, exists ? 0600 : 0666));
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
  const bool renamed =
      allowed(WriteStep::write) && writeAll(file.number(), bytes) && allowed(WriteStep::keepPermissions) &&
      (!exists || keepPermissions()) && allowed(WriteStep::flush) && ::fsync(file.number()) == 0 &&  //
      allowed(WriteStep::close) && file.close() &&                                                   //
      allowed(WriteStep::rename) && std::rename(temporary.string().c_str(), target.string().c_str()) == 0;
  if (!renamed) {
    const int code = errno;
    ::unlink(temporary.string().c_str());
    return fail(code);
  }

  // EINVAL: this file system has no way to flush a folder.
  const Descriptor folder(::open(target.parent().string().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!allowed(WriteStep::flushFolder) || (folder.number() >= 0 && ::fsync(folder.number()) != 0 && errno != EINVAL)) {
    return fail(errno);
  }
  return {};
}

std::unique_ptr<FileLock> FileLock::take(const Path& path) {
  const int descriptor = ::open(path.string().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) return nullptr;
  auto lock = std::make_unique<DescriptorLock>(descriptor);
  if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return nullptr;
#ifdef __linux__
  // On a file system without locks, the file names its holder's descriptor. That leads back to it for as long as the
  // holder lives, though only on one machine.
  const std::string own = fmt::format("/proc/{}/fd/{}", ::getpid(), descriptor);
  const std::string holder = readFile(path).value_or("");
  if (holder != own && isSameFile(holder, path)) return nullptr;
  // On a full disk the holder goes unnamed. Work that is offered twice is better than work that never is.
  if (::ftruncate(descriptor, 0) == 0) writeAll(descriptor, own);
#endif
  return lock;
}

}  // namespace chicane
