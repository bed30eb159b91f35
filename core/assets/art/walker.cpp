#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr int skinColour = 0xF0B888;
constexpr int jacketColour = 0xE84838;

/// A limb in two parts. Angles are forward from straight down. Returns its end.
Vec3 addLimb(Model& model, Vec3 joint, double length, double radius, double upper, double lower) {
  for (const double angle : {upper, lower}) {
    const Vec3 end = joint + Vec3(0, std::sin(angle), -std::cos(angle)) * length;
    model.ball(joint, radius);
    model.rod(joint, end, radius);
    joint = end;
  }
  return joint;
}

/// `stride` is 0 when standing and 1 when walking.
Model figure(double phase, double stride) {
  Model model;
  const double hip = 0.86 - 0.06 * stride * std::abs(std::sin(phase));
  for (const double side : {-1.0, 1.0}) {
    const double swing = 0.5 * side * stride * std::sin(phase);
    const double knee = 0.8 * stride * std::max(0.0, side * std::cos(phase));
    const Vec3 ankle = addLimb(model.use(0x3858A8), {side * 0.1, 0, hip}, 0.39, 0.08, swing + knee / 3, swing - knee);
    model.use(0xF0F0F0).box(ankle - Vec3(0.07, 0.08, 0.08), ankle + Vec3(0.07, 0.17, 0.01));
    const Vec3 hand = addLimb(model.use(jacketColour), {side * 0.23, 0, hip + 0.46}, 0.24, 0.06, -swing, 0.4 - swing);
    model.use(skinColour).ball(hand, 0.06);
  }
  model.use(jacketColour).tube({0, 0, hip}, {0, 0, hip + 0.42}, 0.16, 0.18);
  model.ball({0, 0, hip + 0.38}, 0.18);
  model.use(0xF8F0E0).rod({0, 0, hip + 0.28}, {0, 0, hip + 0.34}, 0.19);
  model.use(skinColour).ball({0, 0.02, hip + 0.67}, 0.135);
  model.use(0x683820).ball({0, -0.015, hip + 0.705}, 0.15);
  model.use(glowing(0x201828));
  for (const double x : {-0.055, 0.055}) model.ball({x, 0.14, hip + 0.67}, 0.024);
  return model;
}

}  // namespace

Sprite walker(ArtSet set) {
  constexpr int steps = 6;
  std::vector<Model> models = {figure(0, 0)};
  for (int step = 0; step < steps; ++step) models.push_back(figure(2 * pi * step / steps, 1));
  std::vector<Pose> poses(models.size());
  std::ranges::transform(models, poses.begin(), [](const Model& model) {
    return Pose{&model, {.pixelsPerMetre = 30}};
  });
  Sprite result = renderSprite(poses, 8, lightOf(set));
  result.ranges = {{"stand", 0, 0}, {"walk", 1, steps}};
  addTop(result, models[2], {}, lightOf(set));
  return result;
}

}  // namespace chicane::art
