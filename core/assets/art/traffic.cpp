#include "core/assets/art/paint.h"
#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr double halfWidth = 0.9;
constexpr int windowGlass = 0x283858;

/// Wheels, bumpers and lamps, and a body up to the windows.
Model chassisOf(int paint, double waist) {
  Model model;
  model.use(glowing(0x181828)).cap({{-1, -2, 0}, {1, -2, 0}, {1, 2, 0}, {-1, 2, 0}});
  for (const double x : {-halfWidth, halfWidth}) {
    for (const double y : {-1.25, 1.25}) {
      model.use(0x202028).rod({0.72 * x, y, 0.34}, {1.03 * x, y, 0.34}, 0.34);
      model.cap(circle({1.03 * x, y, 0.34}, {1, 0, 0}, 0.34));
      model.use(0xC0C8D0).cap(circle({1.04 * x, y, 0.34}, {1, 0, 0}, 0.18));
    }
    model.use(glowing(0xF02818)).box({0.78 * x - 0.16, -1.98, 0.58}, {0.78 * x + 0.16, -1.9, 0.76});
    model.use(glowing(0xFFF8D0)).box({0.72 * x - 0.18, 1.9, 0.56}, {0.72 * x + 0.18, 1.98, 0.76});
  }
  model.use(0x585C68).box({-halfWidth, -2, 0.26}, {halfWidth, 2, 0.44});
  model.use(glowing(0xF0E8C8)).box({-0.24, -2.02, 0.46}, {0.24, -1.9, 0.62});
  model.use(0x303038).box({-0.4, 1.9, 0.52}, {0.4, 1.97, 0.74});
  model.use(paint).box({-halfWidth, -1.95, 0.44}, {halfWidth, 1.95, waist});
  return model;
}

/// Glass all round, leaning in by `rake` at the front and the back, under a painted roof.
void addCabin(Model& model, int paint, Vec2 ends, Vec2 heights, Vec2 rake) {
  const std::array<Vec3, 4> low{
      {{-0.86, ends.x, heights.x}, {0.86, ends.x, heights.x}, {0.86, ends.y, heights.x}, {-0.86, ends.y, heights.x}}};
  const std::array<Vec3, 4> high{{{-0.72, ends.x + rake.x, heights.y},
                                  {0.72, ends.x + rake.x, heights.y},
                                  {0.72, ends.y - rake.y, heights.y},
                                  {-0.72, ends.y - rake.y, heights.y}}};
  for (int i = 0; i < 4; ++i) {
    model.use({.colour = rgb(windowGlass), .glossy = true}).quad(low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i]);
    model.use(paint).rod(low[i], high[i], 0.06);
  }
  model.box(high[0] - Vec3(0.04, 0.04, 0), high[2] + Vec3(0.04, 0.04, 0.07));
}

Model saloonModel() {
  constexpr int paint = 0x58A8C8;
  Model model = chassisOf(paint, 0.9);
  addCabin(model, paint, {-1.35, 0.9}, {0.9, 1.42}, {0.35, 0.5});
  return model;
}

Model vanModel() {
  constexpr int paint = 0xF0E0B0;
  Model model = chassisOf(0xE07838, 1.1);
  addCabin(model, paint, {0.5, 1.6}, {1.1, 1.85}, {0, 0.4});
  model.use(paint).box({-halfWidth, -1.95, 1.1}, {halfWidth, 0.55, 1.95});
  for (const double x : {-0.42, 0.42}) model.use(windowGlass).box({x - 0.32, -1.97, 1.3}, {x + 0.32, -1.9, 1.75});
  return model;
}

Model lorryModel() {
  constexpr int paint = 0x30905C;
  Model model = chassisOf(paint, 0.95);
  model.box({-halfWidth, 0.9, 0.95}, {halfWidth, 1.95, 1.3});
  addCabin(model, paint, {0.9, 1.9}, {1.3, 2}, {0, 0.15});
  model.use(0xE0E4E8).box({-0.98, -1.95, 0.95}, {0.98, 0.8, 2.7});
  model.use(paint).box({-0.99, -1.96, 1.55}, {0.99, 0.81, 1.85});
  model.use(0x888C98).box({-0.02, -1.98, 0.95}, {0.02, -1.9, 2.7});
  return model;
}

}  // namespace

Sprite trafficCar(int number, ArtSet set) {
  Light light = lightOf(set);
  light.ambient = mix(light.ambient, rgb(0xFFFFFF), 0.7);
  const Model model = std::array{saloonModel, vanModel, lorryModel}[number]();
  const Pose pose{&model, {.pixelsPerMetre = 40, .elevation = radians(12), .distance = 20}};
  Sprite result = renderSprite({&pose, 1}, 8, light);
  addTop(result, model, {.pixelsPerMetre = 12}, light);
  return result;
}

}  // namespace chicane::art
