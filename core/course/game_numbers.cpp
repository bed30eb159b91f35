#include "core/course/game_numbers.h"

#include <cmath>

#include "core/base/maths.h"

namespace chicane {

double Profile::fieldOfView() const { return degrees(2 * std::atan(screenWidth / 2.0 / screenDistance)); }

void Profile::setFieldOfView(double angle) {
  screenDistance = rounded(screenWidth / 2.0 / std::tan(radians(angle) / 2), 3);
}

void Profile::setScreenHeight(int rows) {
  screenDistance = rounded(screenDistance * rows / screenHeight, 3);
  screenHeight = rows;
}

std::vector<Profile> profilePresets() {
  const Profile pico8{.name = "pico8",
                      .screenWidth = 128,
                      .screenHeight = 128,
                      .segmentDepth = 1,
                      .screenDistance = 64,
                      .cameraHeight = 2,
                      .drawSegments = 30,
                      .stripeSegments = 1,
                      .segmentMetres = 10,
                      .unitMetres = 2};
  // That game spreads its 100 degree view over both sides of the screen: 320 / tan(50 degrees) across, 240 / tan up.
  const Profile racer{.name = "javascript-racer",
                      .screenWidth = 640,
                      .screenHeight = 480,
                      .segmentDepth = 200,
                      .screenDistance = 268.512,
                      .verticalScale = 0.75,
                      .cameraHeight = 1000,
                      .drawSegments = 300,
                      .stripeSegments = 3,
                      .segmentMetres = 2,
                      .unitMetres = 0.003};
  return {Profile{}, pico8, racer};
}

std::optional<Profile> profilePreset(std::string_view name) {
  for (const Profile& preset : profilePresets()) {
    if (preset.name == name) return preset;
  }
  return std::nullopt;
}

Handling articleHandling() {
  // Per 1/60 s, in depth units of 0.1 m: top speed 16, accelerate 0.1, brake 0.3. It keeps its speed when coasting.
  return {.model = HandlingModel::arcade,
          .topSpeed = 96,
          .acceleration = 36,
          .braking = 108,
          .coasting = 0,
          .shoulderSpeed = 24,
          .sideSpeed = 16,
          .push = 0.12};
}

Handling kartHandling() {
  return {.topSpeed = 28, .acceleration = 12, .braking = 20, .shoulderSpeed = 10, .grip = 22, .turningRadius = 3};
}

std::vector<HandlingPreset> handlingPresets() {
  // A segment of 2 m each frame, reached in 5 s. It steers two half widths of 6 m a second, and a unit of curve takes
  // 0.3 of that.
  const Handling javascriptRacer{.model = HandlingModel::arcade,
                                 .topSpeed = 120,
                                 .acceleration = 24,
                                 .braking = 120,
                                 .coasting = 24,
                                 .shoulderSpeed = 30,
                                 .sideSpeed = 12,
                                 .push = 0.333};
  return {{"Top-down racer"_tr, {}},
          {"Kart"_tr, kartHandling()},
          {"Arcade racer"_tr, {.model = HandlingModel::arcade, .topSpeed = 75, .acceleration = 18, .braking = 40}},
          {"Fast arcade racer"_tr, articleHandling()},
          {"javascript-racer's car"_tr, javascriptRacer}};
}

}  // namespace chicane
