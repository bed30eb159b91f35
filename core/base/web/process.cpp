#include "core/base/process.h"

#include <chrono>
#include <cstdlib>

#include "core/base/web/page.h"

namespace chicane {

Result<std::optional<Strings>> runIsolated(IsolatedWork /*work*/, const Strings& request, int seconds,
                                           const Progress* progress) {
  if (!web::canPause()) return failure("This browser cannot run export scripts. A recent Chrome or Edge can."_tr);
  const std::string worker = web::askPage("startWorker", packed({std::to_string(seconds)}) + packed(request));
  Strings answer;
  while (answer.empty() && !isCancelled(progress)) {
    web::pauseForPage();
    answer = unpacked(web::askPage("answerOfWorker", worker));
  }
  web::askPage("stopWorker", worker);
  if (answer.empty() || answer.front() == "time") return std::nullopt;
  if (answer.front() != "reply") return failure("Its process has crashed."_tr);
  return unpacked(answer.at(1));
}

/// A browser tells only the time that has passed.
double processorSeconds() {
  static const auto firstAsked = std::chrono::steady_clock::now();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - firstAsked).count();
}

void serveIsolated(IsolatedWork work) {
  // The worker ends within that call.
  work(unpacked(web::askPage("request")), [](const Strings& reply) { web::askPage("reply", packed(reply)); });
  std::abort();
}

Result<std::unique_ptr<RunningCommand>> RunningCommand::start(
    const ShellCommand& /*command*/, std::function<void()> /*wake*/) {  // NOLINT(performance-unnecessary-value-param)
  return failure("A browser cannot start a program."_tr);
}

}  // namespace chicane
