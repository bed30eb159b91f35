#pragma once

#include <array>
#include <cstdint>
#include <string>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include "core/base/posix/descriptor.h"

namespace chicane::posix {

enum class PipeState : std::uint8_t { gaveBytes, quiet, closed };

/// Waits only briefly, so that the caller can look at other things.
inline PipeState readSome(int descriptor, std::string& bytes) {
  constexpr int milliseconds = 50;
  pollfd waiting{descriptor, POLLIN, 0};
  if (::poll(&waiting, 1, milliseconds) <= 0) return PipeState::quiet;
  std::array<char, 65536> buffer{};
  const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
  if (count <= 0) return count < 0 && errno == EINTR ? PipeState::quiet : PipeState::closed;
  bytes.append(buffer.data(), count);
  return PipeState::gaveBytes;
}

inline int waitForEnd(pid_t child) {
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

/// The end to read comes first. Programs that are started get neither.
inline bool openPipe(std::array<int, 2>& ends) {
  if (::pipe(ends.data()) != 0) return false;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
}

inline Message cannotStart(int error) { return "A process cannot be started: {}"_tr(systemError(error)); }

}  // namespace chicane::posix
