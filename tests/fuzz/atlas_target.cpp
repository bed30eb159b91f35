#include <fstream>

#include "core/base/files.h"
#include "core/io/import/pictures/atlas.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chicane;
  // scripts/fuzz runs it at the top of the checkout.
  static const Path folder = [] {
    Path made = absolutePath("build-fuzz/atlas");
    makeFolders(made);
    fuzz::expect(writeFile(made / "sheet.png", encodePng(Image(32, 32, rgb(0x4080C0)))).has_value(),
                 "the sheet is written");
    return made;
  }();
  const std::string_view text = fuzz::textOf(data, size);
  // It must name no picture outside that folder.
  if (text.find_first_of("/\\") != std::string_view::npos || !describesAtlas(text)) return 0;
  std::ofstream((folder / "sheet.json").string(), std::ios::binary) << text;
  const Result<CutAtlas> cut = cutByDescription(folder / "sheet.json");
  if (!cut) {
    fuzz::exercise(cut.error());
    return 0;
  }
  for (const CutSprite& sprite : cut->sprites) fuzz::expect(!sprite.picture.empty(), "a sprite has pixels");
  return 0;
}
