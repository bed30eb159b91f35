#include "tests/core/render/pictures.h"

#include <cstring>

namespace chicane::test {
namespace {

/// Quicker than `==` in a build that is not optimised.
bool samePixel(const Colour* a, const Colour* b) { return std::memcmp(a, b, sizeof(Colour)) == 0; }

}  // namespace

Assets& sharedAssets() {
  static Assets assets;
  return assets;
}

Image pictureOf(Renderer render, const Track& track, const Shot& shot, int width, int height) {
  Image image(width, height);
  render(image, track, sharedAssets(), shot);
  return image;
}

Shot bareShotAt(const Track& track, double s) {
  Shot shot = shotAt(track, s);
  shot.options.bare = true;
  return shot;
}

int countOf(const Image& image, Colour colour) {
  int count = 0;
  for (const Colour *pixel = image.row(0), *end = image.row(image.height); pixel != end; ++pixel) {
    count += samePixel(pixel, &colour) ? 1 : 0;
  }
  return count;
}

Box boxOf(const Image& image, Colour colour) {
  Box box;
  for (int y = 0; y < image.height; ++y) {
    const Colour* const row = image.row(y);
    for (int x = 0; x < image.width; ++x) {
      if (samePixel(row + x, &colour)) box.add(Box{Vec2(x, y), Vec2(x + 1, y + 1)});
    }
  }
  return box;
}

int pixelsChanged(const Image& a, const Image& b) {
  int count = 0;
  for (const Colour *p = a.row(0), *q = b.row(0), *end = a.row(a.height); p != end; ++p, ++q) {
    count += samePixel(p, q) ? 0 : 1;
  }
  return count;
}

Course inClearAir(Course course) {
  course.theme = "clear";
  course.themes = {{.name = "clear", .fogAmount = 0}};
  return course;
}

void addSprite(Course& course, const Path& file, const Image& sheet, SpriteSheet sprite) {
  must(writeFile(file, encodePng(sheet)));
  sprite.image = {file.string()};
  course.sprites.push_back(std::move(sprite));
}

}  // namespace chicane::test
