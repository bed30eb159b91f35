#include "tests/support/child.h"

#include <csignal>
#include <fstream>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/files.h"

/// Null unless AddressSanitizer is linked in.
extern "C" [[gnu::weak]] void __asan_init();  // NOLINT(bugprone-reserved-identifier)

namespace chicane::test {

std::string inChildProcess(const std::function<std::string()>& job) {
  const TempFolder folder;
  std::ofstream answer(folder / "answer");
  const pid_t child = ::fork();
  if (child == 0) {
    // Catch2's handlers would print a second report.
    for (const int crash : {SIGABRT, SIGSEGV}) std::signal(crash, SIG_DFL);
    [&]() noexcept { answer << job() << std::flush; }();
    ::_exit(0);
  }
  int status = 0;
  REQUIRE(::waitpid(child, &status, 0) == child);
  REQUIRE(status == 0);
  return must(readFile(folder / "answer"));
}

void dropRootRights() {
  constexpr uid_t nobody = 65534;
  if (::geteuid() == 0 && ::setuid(nobody) != 0) std::abort();
}

void capMemory(std::size_t bytes) {
  if (__asan_init != nullptr) return;
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlim_t most = pages * ::sysconf(_SC_PAGESIZE) + bytes;
  const rlimit limit{most, most};
  if (::setrlimit(RLIMIT_AS, &limit) != 0) std::abort();
}

}  // namespace chicane::test
