#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "core/base/descriptor_posix.h"
#include "core/base/process.h"

namespace chicane {
namespace {

enum class PipeState : std::uint8_t { gaveBytes, quiet, closed };

/// Waits only briefly, so that the caller can look at other things.
PipeState readSome(int descriptor, std::string& bytes) {
  constexpr int milliseconds = 50;
  pollfd waiting{descriptor, POLLIN, 0};
  if (::poll(&waiting, 1, milliseconds) <= 0) return PipeState::quiet;
  std::array<char, 65536> buffer{};
  const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
  if (count <= 0) return count < 0 && errno == EINTR ? PipeState::quiet : PipeState::closed;
  bytes.append(buffer.data(), count);
  return PipeState::gaveBytes;
}

int waitForEnd(pid_t child) {
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

/// Each string follows its size.
[[noreturn]] void runAsChild(const std::function<void(const SendReply&)>& work, int pipe, int seconds) noexcept {
  // The copy must not hold the parent's locks, its display or another copy's pipe.
  ::dup2(pipe, STDOUT_FILENO);
  ::closefrom(STDERR_FILENO + 1);
  const rlimit time{static_cast<rlim_t>(seconds), static_cast<rlim_t>(seconds)};
  ::setrlimit(RLIMIT_CPU, &time);
  work([](const Reply& reply) {
    for (const std::string& part : reply) {
      const std::size_t size = part.size();
      posix::writeAll(STDOUT_FILENO, {reinterpret_cast<const char*>(&size), sizeof size});
      posix::writeAll(STDOUT_FILENO, part);
    }
    ::_exit(0);
  });
  ::_exit(1);
}

Reply replyIn(std::string_view bytes) {
  Reply reply;
  for (std::size_t size = 0; bytes.size() >= sizeof size; bytes.remove_prefix(reply.back().size())) {
    std::memcpy(&size, bytes.data(), sizeof size);
    bytes.remove_prefix(sizeof size);
    reply.emplace_back(bytes.substr(0, size));
  }
  return reply;
}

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
  ::posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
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

class PosixCommand : public RunningCommand {
 public:
  PosixCommand(pid_t child, int output, std::function<void()> wake)
      : child_(child), pipe_(output), wake_(std::move(wake)), reader_([this] { watch(); }) {}

  ~PosixCommand() override {
    constexpr int patience = 30;
    ::kill(-child_, SIGTERM);
    for (int tries = 0; tries < patience && !statusOfShell(); ++tries) std::this_thread::sleep_for(pause);
    ::kill(-child_, SIGKILL);
    stopping_ = true;
    reader_.join();
    waitForEnd(child_);
  }

  std::string takeOutput() override {
    const std::lock_guard lock(mutex_);
    return std::exchange(output_, {});
  }

  std::optional<int> exitStatus() const override {
    const std::lock_guard lock(mutex_);
    return status_;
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
    constexpr std::size_t mostKept = 1U << 18U;
    while (!stopping_) {
      const std::optional<int> status = statusOfShell();
      std::string bytes;
      const PipeState state = readSome(pipe_.number(), bytes);
      bool isNews = false;
      {
        const std::lock_guard lock(mutex_);
        isNews = output_.empty() && !bytes.empty();
        output_ += bytes;
        if (output_.size() > 2 * mostKept) output_.erase(0, output_.size() - mostKept);
        // Its last words come before its end.
        if (state != PipeState::gaveBytes) isNews = std::exchange(status_, status) != status;
      }
      if (isNews && wake_) wake_();
      if (state == PipeState::closed && status) return;
      if (state == PipeState::closed) std::this_thread::sleep_for(5 * pause);
    }
  }

  pid_t child_;
  posix::Descriptor pipe_;
  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::string output_;
  std::optional<int> status_;
  std::atomic<bool> stopping_ = false;
  std::thread reader_;
};

Message cannotStart(int error) { return "A process cannot be started: {}"_tr(posix::systemError(error)); }

}  // namespace

Result<std::optional<Reply>> runIsolated(const std::function<void(const SendReply&)>& work, int seconds,
                                         const Progress* progress) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return failure(cannotStart(errno));
  const posix::Descriptor reading(ends[0]);
  posix::Descriptor writing(ends[1]);
  const pid_t child = ::fork();
  if (child < 0) return failure(cannotStart(errno));
  if (child == 0) runAsChild(work, writing.number(), seconds);

  writing.close();
  std::string bytes;
  while (readSome(reading.number(), bytes) != PipeState::closed) {
    if (isCancelled(progress)) ::kill(child, SIGKILL);
  }
  const int status = waitForEnd(child);
  if (status == 0) return replyIn(bytes);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) return std::nullopt;
  return failure("Its process has crashed."_tr);
}

Result<std::unique_ptr<RunningCommand>> RunningCommand::start(const ShellCommand& command, std::function<void()> wake) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return failure(cannotStart(errno));
  const posix::Descriptor writing(ends[1]);
  pid_t child = 0;
  if (const int error = spawnShell(command, writing.number(), child); error != 0) {
    ::close(ends[0]);
    return failure(cannotStart(error));
  }
  return std::make_unique<PosixCommand>(child, ends[0], std::move(wake));
}

}  // namespace chicane
