#include <pixman.h>

#include "core/render/top/turned_grid.h"
#include "core/render/views.h"
#include "core/track/ground/terrain.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

constexpr int angles = 16;
/// Holds the frame at any angle, and is no power of two, which would crowd the cache.
constexpr int sourceSide = 1520;

using Pixman = std::shared_ptr<pixman_image_t>;

struct PixmanSetUp {
  std::string_view name;
  pixman_format_code_t format;
  pixman_repeat_t repeat;
};
constexpr PixmanSetUp pixmanSetUps[] = {{"ARGB, no repeat", PIXMAN_a8r8g8b8, PIXMAN_REPEAT_NONE},
                                        {"ARGB, padded", PIXMAN_a8r8g8b8, PIXMAN_REPEAT_PAD},
                                        {"xRGB, no repeat", PIXMAN_x8r8g8b8, PIXMAN_REPEAT_NONE},
                                        {"xRGB, padded", PIXMAN_x8r8g8b8, PIXMAN_REPEAT_PAD}};

Pixman pixmanFor(Image& image, pixman_format_code_t format) {
  return {pixman_image_create_bits(format, image.width, image.height,
                                   reinterpret_cast<std::uint32_t*>(image.pixels.data()), image.width * 4),
          pixman_image_unref};
}

TopDownCamera cameraAtAngle(Vec2 place, int angle) {
  return {place, BinaryAngle(2 * pi * (angle + 0.3) / angles), Vec2(frameWidth, frameHeight) / 2.0, 1 / terrainCell};
}

void turnWithPixman(pixman_image_t* source, pixman_image_t* target, const TopDownCamera& camera, GridPlace first) {
  const auto cellOf = [&](Vec2 pixel) { return camera.placeOf(pixel) * Vec2(1, -1) / terrainCell - Vec2(first); };
  const Vec2 origin = cellOf(Vec2(0));
  const Vec2 across = cellOf({1, 0}) - origin;
  const Vec2 down = cellOf({0, 1}) - origin;
  const auto fixed = [](double value) { return roundToInt(value * pixman_fixed_1); };
  const pixman_transform_t transform{{{fixed(across.x), fixed(down.x), fixed(origin.x)},
                                      {fixed(across.y), fixed(down.y), fixed(origin.y)},
                                      {0, 0, pixman_fixed_1}}};
  pixman_image_set_transform(source, &transform);
  pixman_image_composite32(PIXMAN_OP_SRC, source, nullptr, target, 0, 0, 0, 0, 0, 0, frameWidth, frameHeight);
}

/// pixman gets the cells as one picture that is coloured beforehand.
void addGrid(Suite& suite, const std::string& key, const std::shared_ptr<Track>& track, ChunkGrid* grid) {
  const Vec2 place = track->index().bounds().centre();
  Palette palette{};
  for (int i = 0; i < std::ssize(palette); ++i) palette[i] = rgb(i * 53 % 256, i * 101 % 256, i);
  const auto image = std::make_shared<Image>(frameWidth, frameHeight);
  suite.time(
      key,
      [track, image, grid, place, palette] {
        for (int angle = 0; angle < angles; ++angle)
          drawTurnedGrid(*image, *grid, cameraAtAngle(place, angle), palette);
      },
      angles);

  const GridPlace first = grid->cellOf(place) - sourceSide / 2;
  const auto coloured = std::make_shared<Image>(sourceSide, sourceSide);
  for (int y = 0; y < sourceSide; ++y) {
    for (int x = 0; x < sourceSide; ++x) coloured->at(x, y) = palette[grid->at(first + GridPlace(x, y))];
  }
  Image own(frameWidth, frameHeight);
  for (const PixmanSetUp& setUp : pixmanSetUps) {
    const std::string name = fmt::format("{}-pixman/{}", key, setUp.name);
    const Pixman source = pixmanFor(*coloured, setUp.format);
    const Pixman target = pixmanFor(*image, setUp.format);
    pixman_image_set_filter(source.get(), PIXMAN_FILTER_NEAREST, nullptr, 0);
    pixman_image_set_repeat(source.get(), setUp.repeat);
    const auto peer = [coloured, image, source, target, place, first](int angle) {
      turnWithPixman(source.get(), target.get(), cameraAtAngle(place, angle), first);
    };
    for (const int angle : {1, 6, 11}) {
      drawTurnedGrid(own, *grid, cameraAtAngle(place, angle), palette);
      peer(angle);
      suite.agree(name, shareAlike(own, *image));
    }
    suite.time(
        name,
        [peer] {
          for (int angle = 0; angle < angles; ++angle) peer(angle);
        },
        angles);
  }
}

}  // namespace

void addTopDown(Suite& suite) {
  const auto track = std::make_shared<Track>(sampleCourse("showcase"));
  addGrid(suite, "top", track, &track->terrain());
  addGrid(suite, "painted", track, &track->groundPaint(terrainCell));
  suite.add({"Top-down, 1280×720, mean of 16 angles", "top", "pixman", "top-pixman", Aim::quicker, 3});
  suite.add({"  with a pattern in every cell", "painted", "pixman", "painted-pixman", Aim::quicker, 3});
}

}  // namespace chicane::bench
