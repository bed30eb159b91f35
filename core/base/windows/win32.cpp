#include "core/base/windows/win32.h"

#include <algorithm>
#include <array>
#include <system_error>

#include "core/base/strings.h"

namespace chicane::win32 {

std::wstring wide(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring letters(text.size(), 0);
  letters.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, letters.data(), size));
  return letters;
}

std::string narrow(std::wstring_view text) {
  const int size = static_cast<int>(text.size());
  std::string bytes(3 * text.size(), 0);
  bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
  return bytes;
}

std::wstring plainName(const Path& path) {
  const std::wstring given = wide(path.empty() ? "." : path.string());
  std::wstring whole(::GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), 0);
  whole.resize(::GetFullPathNameW(given.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
  return whole;
}

std::wstring longName(const Path& path) {
  std::wstring whole = plainName(path);
  const bool isDevice = whole.starts_with(LR"(\\.\)") || whole.starts_with(LR"(\\?\)");
  if (isDevice) return whole;
  return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

Message errorText(DWORD code) {
  const auto asInC = [](std::errc error) { return Message::verbatim(std::make_error_code(error).message()); };
  switch (code) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return "another program is holding it"_tr;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return asInC(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return asInC(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return asInC(std::errc::no_space_on_device);
    default: break;
  }
  std::array<wchar_t, 512> words{};
  const DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  const DWORD size = ::FormatMessageW(flags, nullptr, code, 0, words.data(), words.size(), nullptr);
  return Message::verbatim(size > 0 ? std::string(trimmed(narrow({words.data(), size}))) : std::to_string(code));
}

bool patiently(const std::function<bool()>& step) {
  constexpr int tries = 80;
  constexpr DWORD millisecondsBetween = 25;
  for (int tried = 1; !step(); ++tried) {
    // A file that is open cannot be replaced, and Windows calls that a denial.
    const DWORD error = ::GetLastError();
    const bool mayPass =
        error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION || error == ERROR_ACCESS_DENIED;
    if (!mayPass || tried == tries) return false;
    ::Sleep(millisecondsBetween);
  }
  return true;
}

Handle openShared(const Path& path, DWORD access, DWORD disposition) {
  const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return Handle(::CreateFileW(longName(path).c_str(), access, sharing, nullptr, disposition, FILE_FLAG_BACKUP_SEMANTICS,
                              nullptr));
}

bool writeAll(HANDLE file, std::string_view bytes) {
  constexpr std::size_t mostAtOnce = 1U << 24U;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (::WriteFile(file, bytes.data(), std::min(bytes.size(), mostAtOnce), &written, nullptr) == FALSE) return false;
  }
  return true;
}

}  // namespace chicane::win32
