#include <atomic>
#include <chrono>
#include <csignal>
#include <cstring>
#include <thread>

#include <spawn.h>

#include "core/base/posix/child.h"
#include "core/base/watched_command.h"

#ifdef __APPLE__
extern char** environ;
#endif

namespace chicane {
namespace {

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& variables) {
  std::vector<std::string> all;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!variables.contains(std::string(*entry, std::strcspn(*entry, "=")))) all.emplace_back(*entry);
  }
  for (const auto& [name, value] : variables) all.push_back(std::string(name).append("=").append(value));
  return all;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

/// In a process group of its own. Returns the errno, or 0.
int spawnShell(const ShellCommand& command, int output, pid_t& child) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  ::posix_spawn_file_actions_addchdir_np(&actions, command.folder.string().c_str());
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<std::string> words{"/bin/sh", "-c", command.text};
  std::vector<std::string> variables = environmentWith(command.variables);
  const int error = ::posix_spawn(&child, words.front().c_str(), &actions, &attributes, pointersTo(words).data(),
                                  pointersTo(variables).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  return error;
}

class PosixCommand : public WatchedCommand {
 public:
  PosixCommand(pid_t child, int output, std::function<void()> wake)
      : WatchedCommand(std::move(wake)), child_(child), pipe_(output), reader_([this] { watch(); }) {}

  ~PosixCommand() override {
    constexpr int patience = 30;
    ::kill(-child_, SIGTERM);
    for (int tries = 0; tries < patience && !statusOfShell(); ++tries) std::this_thread::sleep_for(pause);
    ::kill(-child_, SIGKILL);
    stopping_ = true;
    reader_.join();
    posix::waitForEnd(child_);
  }

 private:
  static constexpr std::chrono::milliseconds pause{10};

  /// The shell is not reaped yet, so that no other process can get its group's number.
  std::optional<int> statusOfShell() const {
    siginfo_t info{};
    if (::waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) return std::nullopt;
    return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
  }

  void watch() {
    while (!stopping_) {
      const std::optional<int> status = statusOfShell();
      std::string bytes;
      const bool isClosed = posix::readSome(pipe_.number(), bytes) == posix::PipeState::closed;
      report(bytes, status);
      if (isClosed && status) return;
      if (isClosed) std::this_thread::sleep_for(5 * pause);
    }
  }

  pid_t child_;
  posix::Descriptor pipe_;
  std::atomic<bool> stopping_ = false;
  std::thread reader_;
};

}  // namespace

Result<std::unique_ptr<RunningCommand>> RunningCommand::start(const ShellCommand& command, std::function<void()> wake) {
  std::array<int, 2> ends{};
  if (!posix::openPipe(ends)) return failure(posix::cannotStart(errno));
  const posix::Descriptor writing(ends[1]);
  pid_t child = 0;
  if (const int error = spawnShell(command, writing.number(), child); error != 0) {
    ::close(ends[0]);
    return failure(posix::cannotStart(error));
  }
  return std::make_unique<PosixCommand>(child, ends[0], std::move(wake));
}

}  // namespace chicane
