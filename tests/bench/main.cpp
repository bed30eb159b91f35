#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "tests/bench/suite.h"

int main(int argc, char** argv) try {
  using namespace chicane::bench;
  // Repetitions take turns, so that a busy moment does not fall on one side of a ratio. Later flags win.
  std::string defaults[] = {"--benchmark_enable_random_interleaving", "--benchmark_repetitions=20",
                            "--benchmark_min_time=0.01"};
  std::vector<char*> arguments(argv, argv + argc);
  for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
  auto count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  const std::string part = count == 2 ? arguments[1] : "";
  if (count > 2 || !(part.empty() || part == "usual" || part == "limits")) {
    std::fputs("Usage: chicane_bench [usual | limits] [--benchmark_...]\n", stderr);
    return 2;
  }

  Suite suite;
  if (part != "limits") {
    for (const auto add : {addRoad, addTopDown, addTerrain, addQuads, addEditing, addFiles}) add(suite);
  }
  if (part != "usual") {
    addLargeEditing(suite);
    addLargeCommands(suite);
  }
  return suite.run() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
