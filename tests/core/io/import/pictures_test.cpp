#include "core/io/import/pictures/atlas.h"
#include "core/io/import/pictures/palette.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

/// Each pixel says where it is.
Colour atlasPixel(int x, int y) { return rgb(x, y, 0); }

Image numberedAtlas(int width, int height) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.at(x, y) = atlasPixel(x, y);
  }
  return image;
}

Result<CutAtlas> cutDescribed(const std::string& json) {
  const TempFolder folder;
  must(writeFile(folder / "sheet.png", encodePng(numberedAtlas(32, 16))));
  must(writeFile(folder / "sheet.json", json));
  return cutByDescription(folder / "sheet.json");
}

}  // namespace

TEST_CASE("A grid with a margin and a gap is cut row by row, without its empty cells", "[io]") {
  Image atlas = numberedAtlas(1 + 4 + 2 + 4 + 1, 1 + 3 + 2 + 3 + 1);
  atlas.paste(Image(4, 3), 7, 1);
  const CutAtlas cut = must(cutByGrid(atlas, {4, 3, 1, 2}, "a"));
  quietly(cut.notes);
  REQUIRE(cut.sprites.size() == 3);
  CHECK(cut.sprites[1].sheet.kind == "a-3");
  CHECK(cut.sprites[1].picture.at(0, 0) == atlasPixel(1, 6));
  CHECK(cut.sprites[2].picture.at(3, 2) == atlasPixel(10, 8));
  CHECK(must(cutByGrid(atlas, {5, 5}, "a")).notes.size() == 1);
  CHECK(mentions(errorOf(cutByGrid(atlas, {40, 3}, "a")), "larger than the picture"));
}

TEST_CASE("TexturePacker's frames are turned back and get their trimmed edges again", "[io]") {
  const std::string turned = R"("frame": {"x": 10, "y": 2, "w": 3, "h": 5}, "rotated": true, "trimmed": true,
      "spriteSourceSize": {"x": 1, "y": 2, "w": 3, "h": 5}, "sourceSize": {"w": 6, "h": 8}, "pivot": {"x": 0.25, "y": 1})";
  const std::string meta = R"("meta": {"app": "TexturePacker", "image": "C:\\art\\sheet.png"}})";
  const std::string asObject = R"({"frames": {"trees/palm.png": {)" + turned + "}}, " + meta;
  const std::string asList =
      "\xEF\xBB\xBF"
      R"({"frames": [{"filename": "trees/palm.png", )" +
      turned + "}], " + meta;
  for (const std::string& json : {asObject, asList}) {
    CHECK(describesAtlas(json));
    const CutAtlas cut = must(cutDescribed(json));
    REQUIRE(cut.sprites.size() == 1);
    const auto& [sheet, picture] = cut.sprites[0];
    CHECK(sheet.kind == "trees-palm");
    CHECK(sheet.anchorX == 0.25);
    CHECK(picture.width == 6);
    CHECK(picture.at(0, 0).a == 0);
    // Turned clockwise, a picture's top left corner is at the top right.
    CHECK(picture.at(1, 2) == atlasPixel(14, 2));
    CHECK(picture.at(3, 6) == atlasPixel(10, 4));
  }
}

TEST_CASE("Aseprite's frames are one sprite with its tags as motions, and its slices are a sprite each", "[io]") {
  const std::string frames = R"({"frames": {
      "flag 0.aseprite": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 250},
      "flag 1.aseprite": {"frame": {"x": 0, "y": 8, "w": 8, "h": 8}, "duration": 100},
      "flag 2.aseprite": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 100}}, "meta": {"image": "sheet.png", )";
  const CutAtlas cut =
      must(cutDescribed(frames + R"("frameTags": [{"name": "wave", "from": 1, "to": 2}], "slices": []}})"));
  REQUIRE(cut.sprites.size() == 1);
  CHECK(cut.sprites[0].sheet.kind == "flag");
  CHECK(cut.sprites[0].sheet.frames == 3);
  CHECK(cut.sprites[0].sheet.ranges == std::vector<FrameRange>{{"wave", 1, 2, 10}});
  CHECK(cut.sprites[0].picture.at(9, 1) == atlasPixel(1, 9));

  const CutAtlas sliced = must(cutDescribed(
      frames +
      R"("slices": [{"name": "pole", "keys": [{"bounds": {"x": 2, "y": 1, "w": 4, "h": 5}, "pivot": {"x": 1, "y": 4}}]}]}})"));
  REQUIRE(sliced.sprites.size() == 1);
  CHECK(sliced.sprites[0].picture.at(0, 0) == atlasPixel(2, 1));
  CHECK(sliced.sprites[0].sheet.anchorY == 0.8);
}

TEST_CASE("A bad description of an atlas gets a clear error", "[io]") {
  const auto errorFor = [](const std::string& frame) {
    return errorOf(cutDescribed(R"({"frames": {"a": )" + frame + R"(}, "meta": {"image": "sheet.png"}})"));
  };
  CHECK(mentions(errorFor(R"({"frame": {"x": 30, "y": 0, "w": 8, "h": 8}})"), "outside the picture"));
  CHECK(mentions(errorFor(R"({"frame": {"x": -1, "y": 0, "w": 8, "h": 8}})"), "outside the picture"));
  CHECK(mentions(errorFor(R"({"frame": {"x": 0, "y": 0, "w": 1e30, "h": 8}})"), "outside the picture"));
  CHECK(mentions(errorFor("7"), "not the JSON of Aseprite or TexturePacker"));
  CHECK(mentions(errorOf(cutDescribed(R"({"frames": {}, "meta": {"image": "gone.png"}})")), "gone.png"));
}

TEST_CASE("Each kind of palette gives the same colours", "[io]") {
  const std::vector<Colour> colours{rgb(0x1D2B53), rgb(0xFF004D)};
  Image picture(3, 1, colours[1]);
  picture.at(0, 0) = colours[0];
  const std::string files[] = {"GIMP Palette\nName: Two 1 2 3\nColumns: 8\n#\n 29  43  83\tDark blue\n255 0 77 Red\n",
                               "JASC-PAL\r\n0100\r\n2\r\n29 43 83\r\n255 0 77\r\n", "\uFEFF1d2b53\n\n#FF004D",
                               ";paint.net Palette File\n;Colors: 2\nFF1D2B53\nFFff004d\n", encodePng(picture)};
  for (const std::string& bytes : files) CHECK(must(readPalette(bytes)) == colours);
  CHECK(mentions(errorOf(readPalette("hello")), "no colours"));
  CHECK(mentions(errorOf(readPalette(encodePng(numberedAtlas(20, 20)))), "more than 256"));
}

}  // namespace chicane::test
