#include <cerrno>

#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/editor/document/desk.h"

namespace {
std::atomic<bool> locksAreMissing = false;
}  // namespace

/// Takes the place of the system's, so that a test can have a file system without locks.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int flock(int descriptor, int operation) noexcept {
  if (!locksAreMissing) return static_cast<int>(::syscall(SYS_flock, descriptor, operation));
  errno = ENOLCK;
  return -1;
}

namespace chicane::test {
namespace {

struct WithoutLocks {
  WithoutLocks() { locksAreMissing = true; }
  WithoutLocks(const WithoutLocks&) = delete;
  WithoutLocks& operator=(const WithoutLocks&) = delete;
  ~WithoutLocks() { locksAreMissing = false; }
};

}  // namespace

TEST_CASE("On a file system without locks, a dead editor's work is offered and a living one's is not", "[document]") {
  const WithoutLocks withoutLocks;
  const auto home = std::make_shared<const TempFolder>();
  {
    Desk desk(home);
    desk.rename("mine");
    desk.wait(1);
    desk.open.recovery.finishWriting();
    CHECK(findLostWork(Desk(home).host.stateFolder).empty());
  }
  CHECK(must(findLostWork(Desk(home).host.stateFolder).at(0).course).name == "mine");
}

}  // namespace chicane::test
