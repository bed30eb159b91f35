#include <csignal>
#include <ctime>

#include <sys/resource.h>

#include "core/base/posix/child.h"
#include "core/base/process.h"

namespace chicane {
namespace {

[[noreturn]] void answer(IsolatedWork work, const Strings& request) noexcept {
  work(request, [](const Strings& reply) {
    posix::writeAll(STDOUT_FILENO, packed(reply));
    ::_exit(0);
  });
  ::_exit(1);
}

/// The copy must not hold the parent's locks, its display or another copy's pipe.
void closeInheritedFiles() {
  constexpr int mostOpenFiles = 1024;
  for (int descriptor = STDERR_FILENO + 1; descriptor < mostOpenFiles; ++descriptor) ::close(descriptor);
}

}  // namespace

Result<std::optional<Strings>> runIsolated(IsolatedWork work, const Strings& request, int seconds,
                                           const Progress* progress) {
  std::array<int, 2> ends{};
  if (!posix::openPipe(ends)) return failure(posix::cannotStart(errno));
  const posix::Descriptor reading(ends[0]);
  posix::Descriptor writing(ends[1]);
  const pid_t child = ::fork();
  if (child < 0) return failure(posix::cannotStart(errno));
  if (child == 0) {
    ::dup2(writing.number(), STDOUT_FILENO);
    closeInheritedFiles();
    const rlimit time{static_cast<rlim_t>(seconds), static_cast<rlim_t>(seconds)};
    ::setrlimit(RLIMIT_CPU, &time);
    answer(work, request);
  }

  writing.close();
  std::string bytes;
  while (posix::readSome(reading.number(), bytes) != posix::PipeState::closed) {
    if (isCancelled(progress)) ::kill(child, SIGKILL);
  }
  const int status = posix::waitForEnd(child);
  if (status == 0) return unpacked(bytes);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) return std::nullopt;
  return failure("Its process has crashed."_tr);
}

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace chicane
