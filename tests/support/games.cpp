#include "tests/support/games.h"

#include "core/assets/image.h"
#include "core/io/course_file.h"

namespace chicane::test {

Path copyOfSampleGame(const Path& folder) {
  must(copyMissingFiles(sourcePath("samples/coast-to-coast"), folder));
  return folder / "coast-to-coast.game.json";
}

std::string stageIn(const Path& folder, const std::string& name) {
  return placeOfFile(folder / (name + ".course.json"));
}

void writePicture(const Path& file, int width, int height, Colour colour) {
  makeFolders(file.parent());
  must(writeFile(file, encodePng(Image(width, height, colour))));
}

}  // namespace chicane::test
