#include "tests/support/child.h"

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/files.h"

/// Null unless AddressSanitizer is linked in.
extern "C" [[gnu::weak]] void __asan_init();  // NOLINT(bugprone-reserved-identifier)

namespace chicane::test {
namespace {

pid_t startChild(const std::function<void()>& job) {
  const pid_t child = ::fork();
  if (child == 0) {
    // Catch2's handlers would print a second report.
    for (const int crash : {SIGABRT, SIGSEGV}) std::signal(crash, SIG_DFL);
    [&]() noexcept { job(); }();
    ::_exit(0);
  }
  REQUIRE(child > 0);
  return child;
}

int statusOf(pid_t child) {
  int status = 0;
  REQUIRE(::waitpid(child, &status, 0) == child);
  return status;
}

}  // namespace

std::string inChildProcess(ChildJob job, const std::string& input) {
  const TempFolder folder;
  std::ofstream answer((folder / "answer").string());
  REQUIRE(statusOf(startChild([&] { answer << job(input) << std::flush; })) == 0);
  return must(readFile(folder / "answer"));
}

void killWhileRepeating(ChildJob job, const std::string& input, double share) {
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const pid_t parent = ::getpid();
  const pid_t child = startChild([&] {
    const auto began = std::chrono::steady_clock::now();
    job(input);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (::write(ends[1], &took, sizeof took) < 0) return;
    while (::getppid() == parent) job(input);
  });
  ::close(ends[1]);
  std::chrono::duration<double> took{};
  const bool ranOnce = ::read(ends[0], &took, sizeof took) > 0;
  ::close(ends[0]);
  std::this_thread::sleep_for(took * share);
  ::kill(child, SIGKILL);
  const int status = statusOf(child);
  REQUIRE((ranOnce && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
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
