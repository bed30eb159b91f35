#pragma once

#include <thread>

#include "core/io/export/targets.h"
#include "editor/document/commands/run_commands.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {

inline void waitForGame(Desk& desk, const std::function<bool()>& isReached) {
  desk.finishExports();
  for (int tries = 0; !isReached(); ++tries) {
    REQUIRE(tries < 6000);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    desk.ownGame.update();
  }
}

inline std::string firstLineOfRun(Desk& desk) {
  waitForGame(desk, [&] { return desk.ownGame.exitStatus().has_value(); });
  return desk.ownGame.lines().front();
}

}  // namespace chicane::test
