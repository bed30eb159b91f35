#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chicane::fuzz::exerciseImport(chicane::fuzz::textOf(data, size), "a.kml");
  return 0;
}
