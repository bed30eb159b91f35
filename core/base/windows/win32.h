#pragma once

#include <functional>
#include <string>
#include <utility>

#include <windows.h>

#include "core/base/message.h"
#include "core/base/path.h"

namespace chicane::win32 {

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

/// Absolute and with backslashes, as other programs and the shell take it.
std::wstring plainName(const Path& path);
/// In the form that may be longer than 260 letters.
std::wstring longName(const Path& path);

/// In English where C has a name for it, so that scripts read the same words on every system.
Message errorText(DWORD code);

/// A virus scanner or a sync client holds a file for a moment after each change. This tries `step` again for as long
/// as that may be the cause of its failure, up to two seconds. After a failure, `GetLastError` tells why.
bool patiently(const std::function<bool()>& step);

class Handle {
 public:
  Handle() = default;
  explicit Handle(HANDLE handle) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    const DWORD error = ::GetLastError();
    close();
    ::SetLastError(error);
  }

  HANDLE get() const { return handle_; }
  explicit operator bool() const { return handle_ != nullptr; }
  bool close() { return handle_ == nullptr || ::CloseHandle(std::exchange(handle_, nullptr)) != FALSE; }

 private:
  HANDLE handle_ = nullptr;
};

/// A file or a folder. Others may go on reading, writing and renaming it.
Handle openShared(const Path& path, DWORD access, DWORD disposition = OPEN_EXISTING);
bool writeAll(HANDLE file, std::string_view bytes);

}  // namespace chicane::win32
