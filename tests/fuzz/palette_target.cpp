#include "core/io/import/pictures/palette.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chicane;
  const Result<std::vector<Colour>> colours = readPalette(fuzz::textOf(data, size));
  if (colours) {
    fuzz::expect(!colours->empty() && colours->size() <= mostPaletteColours, "a palette is within its limits");
  } else {
    fuzz::exercise(colours.error());
  }
  return 0;
}
