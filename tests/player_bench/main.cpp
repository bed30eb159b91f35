// Times the player's frames natively, as compare.py does in a browser. It reads the data of an exported page from a
// file, and prints the milliseconds of a 640x360 frame of each view.
#include <chrono>

#include <fmt/format.h>

#include "core/base/files.h"
#include "player/player.h"

int main(int argc, char** argv) try {
  using namespace chicane;
  using player::View;
  player::Player player(orRefuse(readFile(argc > 1 ? argv[1] : "")), "/");
  for (const View view : {View::road, View::top, View::tilted, View::scene}) {
    std::chrono::duration<double, std::milli> least(infinity);
    constexpr int frames = 200;
    for (int round = 0; round < 4; ++round) {
      player.start({.stage = 0, .rivals = 3, .laps = 5, .autopilot = true});
      const auto began = std::chrono::steady_clock::now();
      for (int frame = 0; frame < frames; ++frame) {
        player.advance(0.2, {});
        player.draw(view, 640, 360);
      }
      least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - began);
    }
    fmt::print("{}\n", least.count() / frames);
  }
  return 0;
} catch (...) {
  return 2;
}
