#include "core/base/files.h"

#include <algorithm>

#include "core/base/windows/win32.h"

namespace chicane {
namespace {

using win32::Handle;
using win32::longName;
using win32::openShared;

/// Windows counts tenths of a microsecond from the year 1601.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr Ticks from1601To1970(116'444'736'000'000'000);

std::uint64_t joinedHalves(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

std::optional<BY_HANDLE_FILE_INFORMATION> informationOf(const Path& path) {
  BY_HANDLE_FILE_INFORMATION information{};
  if (path.empty() || ::GetFileInformationByHandle(openShared(path, 0).get(), &information) == FALSE)
    return std::nullopt;
  return information;
}

}  // namespace

FileStatus statusOf(const Path& path) {
  const std::optional<BY_HANDLE_FILE_INFORMATION> found = informationOf(path);
  if (!found) return {};
  const Ticks written(joinedHalves(found->ftLastWriteTime.dwHighDateTime, found->ftLastWriteTime.dwLowDateTime));
  const FileTime modified(std::max(written - from1601To1970, Ticks(0)));
  if ((found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return {FileKind::folder, 0, modified};
  return {FileKind::file, joinedHalves(found->nFileSizeHigh, found->nFileSizeLow), modified};
}

bool isLink(const Path& path) {
  WIN32_FIND_DATAW found{};
  HANDLE search = ::FindFirstFileW(longName(path).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return false;
  ::FindClose(search);
  // A sync client's files are reparse points too, but of another kind.
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.dwReserved0);
}

bool isSameFile(const Path& first, const Path& second) {
  const std::optional<BY_HANDLE_FILE_INFORMATION> a = informationOf(first);
  const std::optional<BY_HANDLE_FILE_INFORMATION> b = informationOf(second);
  if (!a || !b) return false;
  const std::uint64_t index = joinedHalves(a->nFileIndexHigh, a->nFileIndexLow);
  // Some network drives number no files.
  if (index == 0) return realPath(first) == realPath(second);
  return a->dwVolumeSerialNumber == b->dwVolumeSerialNumber &&
         index == joinedHalves(b->nFileIndexHigh, b->nFileIndexLow);
}

Path absolutePath(const Path& path) { return win32::narrow(win32::plainName(path)); }

Path realPath(const Path& path) {
  Path whole = absolutePath(path);
  const Handle file = openShared(whole, 0);
  std::wstring real(file ? ::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, 0);
  if (!real.empty()) {
    real.resize(::GetFinalPathNameByHandleW(file.get(), real.data(), static_cast<DWORD>(real.size()), 0));
    return win32::narrow(real);
  }
  if (whole.parent() == whole) return whole;
  return whole.name().empty() ? realPath(whole.parent()) : realPath(whole.parent()) / whole.name();
}

Result<std::vector<Path>> listFolder(const Path& folder) {
  std::wstring pattern = longName(folder);
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  std::vector<Path> entries;
  WIN32_FIND_DATAW found{};
  HANDLE search = ::FindFirstFileW(pattern.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return failure(win32::errorText(::GetLastError()));
  do {
    const std::string name = win32::narrow(found.cFileName);
    if (name != "." && name != "..") entries.push_back(folder / name);
  } while (::FindNextFileW(search, &found) != FALSE);
  ::FindClose(search);
  std::ranges::sort(entries);
  return entries;
}

Result<> makeFolders(const Path& folder) {
  if (isFolder(folder)) return {};
  const Path whole = absolutePath(folder);
  if (whole.parent() != whole) {
    if (Result<> above = makeFolders(whole.parent()); !above) return above;
  }
  const auto fail = [&](const Message& why) {
    return failure("Cannot make the folder {}: {}"_tr(folder.string(), why));
  };
  if (windowsForbids(whole.name())) return fail("Windows forbids this name"_tr);
  if (::CreateDirectoryW(longName(whole).c_str(), nullptr) != FALSE) return {};
  const DWORD error = ::GetLastError();
  return isFolder(whole) ? Result<>() : fail(win32::errorText(error));
}

Result<> renameFile(const Path& from, const Path& to) {
  const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  if (win32::patiently([&] { return ::MoveFileExW(longName(from).c_str(), longName(to).c_str(), flags) != FALSE; }))
    return {};
  return failure("Cannot write {}: {}"_tr(to.string(), win32::errorText(::GetLastError())));
}

bool removeFile(const Path& path) {
  const std::wstring name = longName(path);
  if (isFolder(path)) return ::RemoveDirectoryW(name.c_str()) != FALSE;
  ::SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
  return win32::patiently([&] { return ::DeleteFileW(name.c_str()) != FALSE; });
}

void setModifiedTime(const Path& path, FileTime time) {
  const std::uint64_t ticks = (std::chrono::duration_cast<Ticks>(time.time_since_epoch()) + from1601To1970).count();
  const FILETIME written{static_cast<DWORD>(ticks), static_cast<DWORD>(ticks >> 32U)};
  ::SetFileTime(openShared(path, FILE_WRITE_ATTRIBUTES).get(), nullptr, nullptr, &written);
}

}  // namespace chicane
