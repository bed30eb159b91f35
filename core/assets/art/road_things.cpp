#include "core/assets/art/paint.h"
#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

Subject lyingOnRoad() { return {.shot = {.pixelsPerMetre = 32, .elevation = radians(14)}}; }

void addGroundShadow(Model& model, double radius) {
  model.use(glowing(0x303040)).cap(circle({0, 0, 0.01}, up, radius, 16));
}

/// A rainbow pane with a star.
Image itemBoxFace() {
  constexpr int side = 32;
  constexpr std::array rainbow{rgb(0xF848A0), rgb(0xF89030), rgb(0x38C878), rgb(0x38A0F8), rgb(0xA060F0)};
  Image face(side, side, rgb(0xF8F8F0));
  for (int y = 2; y < side - 2; ++y) {
    for (int x = 2; x < side - 2; ++x) {
      const Vec2 away = Vec2(x + 0.5, y + 0.5) - side / 2.0;
      const double fromTip = std::abs(wrapAngle(5 * headingOf({away.x, -away.y}))) / pi;
      const bool inStar = glm::length(away) < 1 / mix(1 / 12.0, 1 / 5.0, fromTip);
      face.at(x, y) = inStar ? rgb(0xFFFCD0) : banded(rainbow, (x + y) / (2.0 * side), x, y);
    }
  }
  return face;
}

}  // namespace

Subject itemBox(ArtSet /*set*/) {
  Subject box = lyingOnRoad();
  box.shot.yaw = radians(25);
  addGroundShadow(box.model, 0.55);
  box.model.use(glowing(itemBoxFace())).box({-0.5, -0.5, 0.3}, {0.5, 0.5, 1.3});
  return box;
}

Subject coin(ArtSet /*set*/) {
  constexpr int side = 28;
  Image face(side, side, Colour());
  const Vec2 middle(side / 2.0);
  fillEllipse(face, middle, Vec2(14), rgb(0xB87810));
  fillEllipse(face, middle - 0.5, Vec2(12.8), rgb(0xFFE060));
  fillEllipse(face, middle, Vec2(9.5), rgb(0xF0B020));
  fillRect(face, 12, 8, 4, 12, rgb(0xFFF4B0));
  fillRect(face, 16, 9, 1, 12, rgb(0xB87810));
  Subject disc = lyingOnRoad();
  disc.shot.tilt = 0.9;
  addGroundShadow(disc.model, 0.3);
  disc.model.use(glowing(std::move(face))).panel(-0.44, 0.44, 0, 0.2, 1.08);
  return disc;
}

Subject cone(ArtSet /*set*/) {
  constexpr int orange = 0xFF6A18;
  Subject marker = lyingOnRoad();
  marker.model.use(0xD84810).box({-0.38, -0.38, 0}, {0.38, 0.38, 0.08});
  marker.model.use(orange).tube({0, 0, 0.08}, {0, 0, 0.4}, 0.29, 0.2);
  marker.model.use(0xF8F8F0).tube({0, 0, 0.4}, {0, 0, 0.62}, 0.2, 0.14);
  marker.model.use(orange).tube({0, 0, 0.62}, {0, 0, 0.95}, 0.14, 0.04);
  return marker;
}

Subject oil(ArtSet /*set*/) {
  Subject puddle = lyingOnRoad();
  puddle.shot.elevation = radians(8);
  const auto addPool = [&](int colour, Vec3 centre, double radius) {
    puddle.model.use(glowing(colour)).cap(circle(centre, up, radius, 20));
  };
  for (const Vec3 pool : {Vec3(0, 0, 1.15), Vec3(-0.9, 0.3, 0.6), Vec3(0.85, -0.35, 0.65), Vec3(0.5, 0.8, 0.55)})
    addPool(0x14121E, {pool.x, pool.y, 0.01}, pool.z);
  addPool(0x483070, {-0.2, 0.1, 0.02}, 0.62);
  addPool(0x207880, {-0.15, 0.05, 0.03}, 0.45);
  addPool(0x14121E, {-0.05, -0.05, 0.04}, 0.38);
  return puddle;
}

}  // namespace chicane::art
