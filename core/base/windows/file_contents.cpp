#include <array>
#include <system_error>

#include "core/base/files.h"
#include "core/base/temporary_files.h"
#include "core/base/windows/win32.h"

namespace chicane {
namespace {

using win32::errorText;
using win32::Handle;
using win32::longName;
using win32::openShared;
using win32::patiently;

Message textOfErrno(int code) { return Message::verbatim(std::generic_category().message(code)); }

bool isRunning(unsigned process) {
  const Handle found(::OpenProcess(SYNCHRONIZE, FALSE, process));
  return found ? ::WaitForSingleObject(found.get(), 0) == WAIT_TIMEOUT : ::GetLastError() == ERROR_ACCESS_DENIED;
}

/// Windows itself keeps one that a writer on another machine has open.
void removeAbandonedTemporaries(const Path& folder) {
  for (const Path& entry : listFolder(folder).value_or(std::vector<Path>())) {
    const std::optional<unsigned> writer = writerOfTemporary(entry);
    if (writer && !isRunning(*writer)) ::DeleteFileW(longName(entry).c_str());
  }
}

/// A file system without them, such as FAT, has none to keep.
void copyPermissions(const std::wstring& from, const std::wstring& to) {
  DWORD size = 0;
  ::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> permissions(size);
  if (size > 0 && ::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size, &size) != FALSE)
    ::SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, permissions.data());
  const DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
  ::SetFileAttributesW(to.c_str(), (::GetFileAttributesW(from.c_str()) & kept) | FILE_ATTRIBUTE_ARCHIVE);
}

/// Why no write can replace this, if none can.
std::optional<Message> obstacleTo(const Path& path) {
  if (isFolder(path)) return textOfErrno(EISDIR);
  if (windowsForbids(path.name())) return "Windows forbids this name"_tr;
  const DWORD attributes = ::GetFileAttributesW(longName(path).c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0) return textOfErrno(EACCES);
  return std::nullopt;
}

/// After a failed rename: Windows says "denied" of a file that is merely open.
Message whyNotReplaced(const Path& target) {
  const DWORD error = ::GetLastError();
  const Handle alone(::CreateFileW(longName(target).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
  return errorText(!alone && ::GetLastError() == ERROR_SHARING_VIOLATION ? ERROR_SHARING_VIOLATION : error);
}

void replaceThrough(const Path& temporary, const Path& target, std::string_view bytes, const WriteFault& fault) {
  const auto step = [&](WriteStep which, const std::function<bool()>& succeeds) {
    if (const int code = fault ? fault(which) : 0; code != 0) refuse(textOfErrno(code));
    if (!succeeds()) refuse(which == WriteStep::rename ? whyNotReplaced(target) : errorText(::GetLastError()));
  };
  const std::wstring from = longName(temporary);
  const std::wstring to = longName(target);
  Handle file;
  step(WriteStep::create, [&] {
    file = Handle(::CreateFileW(from.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, CREATE_ALWAYS, 0, nullptr));
    return static_cast<bool>(file);
  });
  step(WriteStep::write, [&] { return win32::writeAll(file.get(), bytes); });
  step(WriteStep::keepPermissions, [&] {
    if (exists(target)) copyPermissions(to, from);
    return true;
  });
  step(WriteStep::flush, [&] { return ::FlushFileBuffers(file.get()) != FALSE; });
  step(WriteStep::close, [&] { return file.close(); });
  step(WriteStep::rename, [&] {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return patiently([&] { return ::MoveFileExW(from.c_str(), to.c_str(), flags) != FALSE; });
  });
  // The rename was written through.
  step(WriteStep::flushFolder, [] { return true; });
}

struct HandleLock : FileLock {
  Handle file;
};

}  // namespace

Result<std::string> readFile(const Path& path) {
  const auto fail = [&](const Message& why) { return failure("Cannot read {}: {}"_tr(path.string(), why)); };
  const Message tooLarge = "it is larger than the limit of {} MB"_tr(maxFileBytes >> 20U);
  const FileStatus status = statusOf(path);
  if (status.kind == FileKind::folder) return fail(textOfErrno(EISDIR));
  if (path.empty()) return fail(textOfErrno(ENOENT));
  if (status.size > maxFileBytes) return fail(tooLarge);
  Handle file;
  if (!patiently([&] { return static_cast<bool>(file = openShared(path, GENERIC_READ)); }))
    return fail(errorText(::GetLastError()));
  std::string bytes;
  bytes.reserve(status.size);
  std::array<char, 65536> buffer{};
  for (DWORD count = 1; count > 0; bytes.append(buffer.data(), count)) {
    if (!patiently([&] { return ::ReadFile(file.get(), buffer.data(), buffer.size(), &count, nullptr) != FALSE; }))
      return fail(errorText(::GetLastError()));
    if (bytes.size() + count > maxFileBytes) return fail(tooLarge);
  }
  return bytes;
}

Result<> writeFile(const Path& path, std::string_view bytes, const WriteFault& fault) {
  const auto fail = [&](const Message& why) { return failure("Cannot write {}: {}"_tr(path.string(), why)); };
  if (const std::optional<Message> obstacle = obstacleTo(path)) return fail(*obstacle);
  const Path target = realPath(path);
  removeAbandonedTemporaries(target.parent());
  const Path temporary = temporaryIn(target.parent(), ::GetCurrentProcessId());
  const Result<> replaced = attempt([&] { replaceThrough(temporary, target, bytes, fault); });
  if (replaced) return {};
  removeFile(temporary);
  return fail(replaced.error());
}

std::unique_ptr<FileLock> FileLock::take(const Path& path) {
  auto lock = std::make_unique<HandleLock>();
  // A file that is merely open, as by a virus scanner, is not taken for a locked one.
  lock->file = openShared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  OVERLAPPED fromStart{};
  const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  if (!lock->file || ::LockFileEx(lock->file.get(), flags, 0, 1, 0, &fromStart) == FALSE) return nullptr;
  return lock;
}

}  // namespace chicane
