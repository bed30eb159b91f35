#include "core/assets/assets.h"

#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/games.h"

namespace chicane::test {

TEST_CASE("A picture is in memory once, however many use it, until its file changes", "[assets]") {
  const TempFolder folder;
  const ImageRef picture{(folder / "a.png").string()};
  writePicture(picture.source, 4, 4);
  Assets first;
  Assets second;
  CHECK(first.image(picture) == second.image(picture));
  writePicture(picture.source, 900, 4);
  CHECK(Assets().image(picture)->width == 900);
  CHECK(first.image(picture)->width == 4);
}

TEST_CASE("A PNM picture of 16 bits is refused", "[assets]") {
  CHECK_FALSE(decodeImage("P5 85 8\n4080\n" + std::string(2 * std::size_t{85} * 8, 'a')).has_value());
  CHECK(decodeImage("P5 85 8\n255\n" + std::string(std::size_t{85} * 8, 'a')).has_value());
}

}  // namespace chicane::test
