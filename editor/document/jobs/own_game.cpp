#include "editor/document/jobs/own_game.h"

#include <utility>

#include "core/io/export/quoting.h"

namespace chicane {

Result<> OwnGame::start(const ShellCommand& command, const std::function<void()>& wake) {
  running_.reset();
  Result<std::unique_ptr<RunningCommand>> started = RunningCommand::start(command, wake);
  if (!started) return failure(started.error());
  running_ = std::move(*started);
  exitStatus_.reset();
  command_ = command.text;
  lines_ = {""};
  isInColourCode_ = false;
  showsOutput = true;
  return {};
}

void OwnGame::stop() {
  update();
  running_.reset();
}

bool OwnGame::update() {
  if (!running_) return false;
  const std::optional<int> status = running_->exitStatus();
  const bool hasEnded = std::exchange(exitStatus_, status) != status;
  const std::string bytes = running_->takeOutput();
  addOutput(bytes);
  return showsOutput && (hasEnded || !bytes.empty());
}

void OwnGame::addOutput(std::string_view bytes) {
  constexpr std::size_t mostLines = 1000;
  constexpr std::size_t longestLine = 1000;
  for (const char letter : bytes) {
    if (letter == '\n') {
      lines_.emplace_back();
      isInColourCode_ = false;
    } else if (letter == '\x1B' || isInColourCode_) {
      // A terminal's code ends with a letter.
      isInColourCode_ = letter <= '9' || !isAlphanumeric(letter);
    } else if (letter != '\r' && letter != '\0' && lines_.back().size() < longestLine) {
      lines_.back() += letter;
    }
    if (lines_.size() > mostLines) lines_.pop_front();
  }
}

}  // namespace chicane
