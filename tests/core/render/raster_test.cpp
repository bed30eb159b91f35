#include <hwy/targets.h>

#include "core/render/raster/blit.h"
#include "core/render/raster/spans.h"
#include "core/render/raster/triangle.h"
#include "core/render/top/turned_grid.h"
#include "tests/core/render/pictures.h"

namespace chicane::test {
namespace {

Colour randomColour(Dice& dice) {
  const int alpha = dice.chance(0.3) ? 0 : dice.chance(0.5) ? 255 : dice.whole(1, 254);
  return rgb(dice.whole(0, 255), dice.whole(0, 255), dice.whole(0, 255), alpha);
}

/// Each pixel's colour is its column and row.
Image numberedPicture(int width, int height) {
  Image image(width, height);
  for (int i = 0; i < width * height; ++i) image.pixels[i] = rgb(i % width, i / width, 0);
  return image;
}

/// Runs a check with each kind of vector that this processor has.
void withEachVectorWidth(const std::function<void()>& check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    INFO(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace

TEST_CASE("spans have the scalar pixels at every vector width, and touch nothing beside them", "[render]") {
  withEachVectorWidth([] {
    Dice dice(1);
    for (int count = 0; count < 70; ++count) {
      const int first = dice.whole(0, 9);
      std::vector<Colour> ground(80);
      std::vector<Colour> source(count);
      std::ranges::generate(ground, [&] { return randomColour(dice); });
      std::ranges::generate(source, [&] { return randomColour(dice); });
      const Colour colour = randomColour(dice);
      const Shading shading =
          shadingOf(colour, count % 3 == 0 ? 0 : dice.between(0, 1.1) / 1.1, count % 2 == 0 ? 1 : dice.between(0, 1));
      std::array<std::vector<Colour>, 3> expected{ground, ground, ground};
      std::array<std::vector<Colour>, 3> drawn = expected;
      for (int i = 0; i < count; ++i) {
        expected[0][first + i] = colour;
        expected[1][first + i] = over(ground[first + i], colour, shading.opacity);
        shading.lay(expected[2][first + i], source[i]);
      }
      fillPixels(&drawn[0][first], count, colour);
      veilPixels(&drawn[1][first], count, colour, shading.opacity);
      layPixels(&drawn[2][first], source.data(), count, shading);
      CHECK((drawn == expected));
    }
  });
}

TEST_CASE("every view has the same pixels at every vector width", "[render]") {
  const Track track(load(sourcePath("samples/showcase.course.json")));
  for (const Renderer render : everyView) {
    const Image expected = pictureOf(render, track, shotAt(track, 760));
    withEachVectorWidth([&] { CHECK(pixelsChanged(pictureOf(render, track, shotAt(track, 760)), expected) == 0); });
  }
}

TEST_CASE("a fan of triangles covers each pixel inside it once", "[render]") {
  Dice dice(2);
  constexpr int side = 24;
  for (int trial = 0; trial < 60; ++trial) {
    // Half of the fans have their corners on pixels' centres, and some reach far out.
    const auto snapped = [&](Vec2 place) { return trial % 2 == 0 ? glm::round(place) + 0.5 : place; };
    const Vec2 hub = snapped({dice.between(0, side), dice.between(0, side)});
    std::array<Vec2, 8> rim;
    for (int i = 0; i < 8; ++i)
      rim[i] = snapped(hub + directionOf(i * pi / 4) * dice.between(60, trial % 3 == 0 ? 1e7 : 90));
    std::vector<int> covered(side * side);
    for (int i = 0; i < 8; ++i) {
      fillConvex<3>({hub, rim[i], rim[(i + 1) % 8]}, side, side, [&](int y, int from, int to) {
        for (int x = from; x < to; ++x) ++covered[y * side + x];
      });
    }
    CHECK(std::ranges::count(covered, 1) == side * side);
  }
}

TEST_CASE("a textured triangle reads the texel under each pixel's centre, and repeats", "[render]") {
  for (const auto& [width, height] : {std::pair(1, 1), {16, 1}, {1, 8}, {16, 4}}) {
    const Texture texture(numberedPicture(width, height));
    const auto uvOf = [](Vec2 pixel) { return rotated(pixel, 2.0) / 37.0 - 0.4; };
    const std::array<Vec2, 3> corners{{{-10, -10}, {1500, -10}, {-10, 300}}};
    Image image(700, 12);
    fillTriangle(image, corners, {uvOf(corners[0]), uvOf(corners[1]), uvOf(corners[2])},
                 {&texture, {}, {.opacity = height == 4 ? 256U : 255U}});
    Image expected(700, 12);
    for (int i = 0; i < 700 * 12; ++i) {
      const Vec2 texel = glm::fract(uvOf(Vec2(glm::ivec2(i % 700, i / 700)) + 0.5)) * Vec2(width, height);
      expected.pixels[i] = over({}, rgb(floorToInt(texel.x), floorToInt(texel.y), 0), height == 4 ? 256 : 255);
    }
    CHECK(pixelsChanged(image, expected) <= 2);
  }
}

TEST_CASE("a scaled or turned sprite keeps to its frame", "[render]") {
  const Image sheet = numberedPicture(12, 12);
  const Frame frame{&sheet, 4, 2, 4, 2};
  Image wide(1300, 4);
  drawScaled(wide, frame, {{50, 0}, {1250, 4}}, {}, 3);
  CHECK(boxOf(wide, rgb(4, 2, 0)).low == Vec2(50, 0));
  CHECK(boxOf(wide, rgb(7, 3, 0)).low == Vec2(950, 2));
  CHECK(boxOf(wide, rgb(7, 3, 0)).high == Vec2(1250, 3));

  // A quarter turn clockwise takes the top left to the top right.
  Image turned(40, 40);
  drawTurned(turned, frame, {20, 20}, 20, pi / 2);
  CHECK(boxOf(turned, rgb(4, 2, 0)).low == Vec2(20, 10));
  CHECK(countOf(turned, rgb(4, 2, 0)) == 25);
  CHECK(countOf(turned, {}) == 1600 - 200);
}

TEST_CASE("the turned grid shows the cell that trigonometry finds under each pixel", "[render]") {
  // Every third chunk is left empty.
  const auto valueOf = [](GridPlace cell) {
    return ((cell.x >> chunkShift) + (cell.y >> chunkShift)) % 3 == 0 ? 0 : (cell.x * 7 + cell.y * 31) & 255;
  };
  ChunkGrid grid(0.5, [&](ChunkCanvas& canvas) {
    for (int i = 0; i < chunkSide * chunkSide; ++i) {
      const int value = valueOf({canvas.firstCell().x + i % chunkSide, canvas.firstCell().y + i / chunkSide});
      if (value != 0) canvas.cells()[i] = value;
    }
  });
  Palette palette{};
  for (int i = 0; i < 256; ++i) palette[i] = rgb(i, 0, 0);
  Dice dice(3);
  for (const int step : {0, 1, 128, 256, 301, 512, 700, 768, 1023}) {
    const Vec2 place(dice.between(-20, 20), dice.between(-20, 20));
    const double scale = dice.between(1, 4);
    const double angle = 2 * pi * step / sineSteps;
    Image image(151, 37);
    const TopDownCamera camera(place, BinaryAngle(angle), {70, 25}, scale);
    drawTurnedGrid(image, grid, camera, palette);
    withEachVectorWidth([&] {
      Image again(image.width, image.height);
      drawTurnedGrid(again, grid, camera, palette);
      CHECK(pixelsChanged(again, image) == 0);
    });
    int wrong = 0;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const double right = (x + 0.5 - 70) / scale;
        const double ahead = (25 - y - 0.5) / scale;
        const double column = 2 * (place.x + right * std::cos(angle) + ahead * std::sin(angle));
        const double row = -2 * (place.y - right * std::sin(angle) + ahead * std::cos(angle));
        const bool onBorder = std::min(std::abs(std::remainder(column, 1)), std::abs(std::remainder(row, 1))) < 1e-3;
        wrong += onBorder || image.at(x, y).r == valueOf({floorToInt(column), floorToInt(row)}) ? 0 : 1;
      }
    }
    CAPTURE(step);
    CHECK(wrong == 0);
  }
}

}  // namespace chicane::test
